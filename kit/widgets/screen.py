"""The widget that puts an activity in a page, and trusts nothing that comes back."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from anywidget import AnyWidget
from ipycanvas import MultiCanvas
from ipywidgets import widget_serialization
from traitlets import Instance

from kit.games.inputs import MAX_TEXT
from kit.games.saving import MAX_SIZE
from kit.locales import _, resolve, speaking
from kit.widgets.activity import Activity
from kit.widgets.assets import script, style_for_notebooks
from kit.widgets.journal import Journal
from kit.widgets.stage import Stage
from kit.widgets.view import Action, Scene, el

logger = logging.getLogger(__name__)


class Screen(AnyWidget):
    """Shows the activity that `build` makes, in `language`.

    Views travel as messages, not as traits, so nothing shown lingers in the widget's state. Each view has a
    stamp. The page may only pick an action of the latest view, by its place in that view.
    """

    _esm = script()
    canvas = Instance(MultiCanvas, read_only=True).tag(sync=True, **widget_serialization)

    def __init__(self, build: Callable[[], Activity], language: str | None = None) -> None:
        self._language = resolve(language)
        with speaking(self._language):
            self._activity = build()
            self._journal = Journal(self._activity)
        self._build = build
        self._is_kept = False
        """Whether the page holds this screen's place. Only the app's pages do."""
        self._stage = Stage()
        self._playing: deque[Scene] = deque()
        self._actions: list[Action] = []
        self._stamp = 0
        self._calm = False
        self.set_trait("canvas", self._stage.canvas)
        super().__init__()
        self.on_msg(self._receive)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._stage.close()
            self.layout.close()
        super().close()

    def _receive(self, _widget: object, message: object, buffers: Sequence[memoryview] | None) -> None:
        with speaking(self._language):
            try:
                self._handle(message, bytes(buffers[0][: MAX_SIZE + 1]) if buffers else b"")
            except Exception:
                logger.exception("An activity failed.")
                self._playing.clear()
                self._stage.forget()
                self._activity.page.notice = _("Something went wrong. Try again, or ask your teacher.")
                self._show_or_apologise()

    def _handle(self, message: object, upload: bytes) -> None:
        match message:
            case {"type": "style"}:
                self.send({"type": "style", "css": style_for_notebooks()})
                return
            case {"type": "hello", "narrow": bool(narrow), "calm": bool(calm), **rest}:
                if isinstance(kept := rest.get("kept"), str) and not self._stamp:
                    self._resume(kept)
                self._activity.page.narrow, self._calm = narrow, calm
                self._stage.forget()
            case {"type": "played", "stamp": self._stamp} if self._playing:
                self._playing.popleft()
            case {"type": "act", "stamp": self._stamp, "action": int(place), "typed": dict(typed)} if (
                0 <= place < len(self._actions)
            ):
                self._act(place, typed, upload)
            case {"type": "act"}:
                if self._playing:
                    return
                self._activity.page.notice = _("That tap came too late, so nothing changed.")
            case _:
                return
        self._show(self._playing[0] if self._playing else self._activity.scene())

    def _resume(self, kept: str) -> None:
        self._is_kept = True
        try:
            self._journal.resume(kept)
        except Exception:
            logger.exception("An activity can't go on from where it was.")
            self._activity = self._build()
            self._journal = Journal(self._activity)

    def _act(self, place: int, fields: dict[Any, Any], upload: bytes) -> None:
        # One character over the limit is kept, so that a reader can still say that the text is too long.
        typed = {
            name: text[: MAX_TEXT + 1].encode(errors="replace").decode()
            for name, text in fields.items()
            if isinstance(text, str)
        }
        scenes = self._activity.do(self._actions[place], typed, upload)
        self._playing.extend(scene for scene in scenes if scene.essential or not self._calm)
        if self._is_kept:
            self._journal.note(place, len(self._actions), typed)

    def _show_or_apologise(self) -> None:
        try:
            self._show(self._activity.scene())
        except Exception:
            logger.exception("An activity can't be shown.")
            self._show(Scene(el(".sheet")))

    def _show(self, scene: Scene) -> None:
        page = self._activity.page.pass_on()
        frames = [*page.frames, *scene.frames]
        if scene.picture:
            self._stage.show([scene.picture] if self._calm else [*frames, scene.picture])
        actions: list[Action] = []
        view = scene.view.packed(actions)
        self._actions = [] if self._playing else actions
        self._stamp += 1
        self.send(
            {
                "type": "view",
                "stamp": self._stamp,
                "view": view,
                "pause": scene.pause if self._playing else None,
                "notice": page.notice,
                "aside": page.aside,
                "download": page.download,
                "kept": self._journal.sealed() if self._is_kept else None,
                "language": self._language,
                "voiceless": _("This device has no voice for this language. Add one in its settings."),
                "silence": _("No answer from Market Math. Is it still running? Ask your teacher."),
            }
        )
