"""A screen's place as text, from which a reloaded page can go on."""

import json
from typing import Any

from kit.locales import _
from kit.screens.activity import Activity
from kit.screens.places.old_journals import from_version_1
from kit.screens.view import Action

_VERSION = 3
_MAX_TAPS = 3000
"""Between two checkpoints, as on one question. More would take too long to replay."""


class Journal:
    """An activity's latest checkpoint, and the taps since. It holds no text of ours, so it suits any language."""

    def __init__(self, activity: Activity) -> None:
        self._activity = activity
        self._checkpoint = activity.checkpoint()
        self._taps: list[tuple[int, int, dict[str, str]]] = []

    def note(self, place: int, offered: int, typed: dict[str, str]) -> None:
        """The action at `place`, of so many `offered`, has just been done."""
        if self._activity.is_settled:
            self._checkpoint, self._taps = self._activity.checkpoint(), []
        elif len(self._taps) < _MAX_TAPS:
            self._taps.append((place, offered, typed))
        else:
            page = self._activity.page
            page.notice = page.notice or _(
                "So many taps! Finish this part now, or a reload will undo your latest ones."
            )

    def text(self) -> str:
        return json.dumps({"version": _VERSION, "checkpoint": self._checkpoint, "taps": self._taps})

    def resume(self, text: str) -> None:
        """A place from a later version is passed over."""
        kept: dict[str, Any] = json.loads(text)
        if kept["version"] == 1:
            kept["checkpoint"] = from_version_1(kept["checkpoint"])
        elif kept["version"] not in (2, _VERSION):
            return
        # Since version 3 a challenge may offer one more control, after all the others.
        extra = (0,) if kept["version"] == _VERSION else (0, 1)
        activity = self._activity
        activity.resume(kept["checkpoint"])
        self._checkpoint, self._taps = kept["checkpoint"], []
        for place, offered, typed in kept["taps"]:
            actions: list[Action] = []
            activity.scene().view.packed(actions)
            if len(actions) - offered not in extra:
                break
            activity.do(actions[place], typed)
            self.note(place, len(actions), typed)
        activity.page.pass_on()
        activity.page.notice = activity.page.announcement = ""
