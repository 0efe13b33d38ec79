"""The widget that puts an activity in a page, and trusts nothing that comes back."""

import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from anywidget import AnyWidget

from kit.classroom import attendance
from kit.classroom.storage.records import StorageTrouble
from kit.core.arguments import MAX_TEXT
from kit.locales import _, resolve, speaking
from kit.pictures.drawing.picture import Picture
from kit.screens import still
from kit.screens.activity import Activity
from kit.screens.assets import script, style_for_notebooks
from kit.screens.journal import Journal, sealed, unsealed
from kit.screens.view import Action, Scene, el
from kit.widgets.stage import Stage

logger = logging.getLogger(__name__)
_STAMPS_HONOURED = 5
_MAX_FIELDS = 40


class Screen(AnyWidget):
    """Shows the activity that `build` makes, in `language`.

    Views travel as messages, not as traits, so nothing shown lingers in the widget's state. Each view has a
    stamp. The page may only pick an action of the latest view, by its place in that view.
    """

    _esm = script()

    def __init__(self, build: Callable[[], Activity], language: str | None = None) -> None:
        self._language = resolve(language)
        with speaking(self._language):
            self._activity = build()
            self._journal = Journal(self._activity)
        self._build = build
        self._is_kept = False
        """Whether the page holds this screen's place. Only the app's pages do."""
        child = attendance.current()
        self._pupil_id = child and child.pupil_id
        self._book = child and child.new_book(is_levelled=self._activity.is_levelled)
        self._stage = Stage()
        self._playing: deque[Scene] = deque()
        self._actions: list[Action] = []
        self._controls: dict[int, list[str]] = {}
        """By stamp, the names of the controls in each view since the latest tap."""
        self._shown: tuple[object, Picture | None] = None, None
        self._stamp = 0
        self._calm = False
        self._has_given_still = False
        super().__init__()
        self.on_msg(self._receive)

    def close(self) -> None:
        if getattr(self, "comm", None) is not None:
            self._stage.close()
            self.layout.close()
        super().close()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        # What a live screen shows may have changed by the time that it is seen.
        if bundle and still.is_wanted() and not self._activity.is_live:
            with speaking(self._language), suppress(StorageTrouble):
                self._resume(self._book.read() if self._book else "")
                self._has_given_still = True
                bundle[0][still.MIME_TYPE] = still.as_html(self._activity.scene())
        return bundle

    def _receive(self, _widget: object, message: object, buffers: Sequence[memoryview] | None) -> None:
        with speaking(self._language):
            try:
                self._handle(message, bytes(buffers[0][: self._activity.upload_limit + 1]) if buffers else b"")
            except StorageTrouble as trouble:
                logger.error("%s", trouble)
                if self._book:
                    self._resume(self._book.journal, afresh=True)
                unsaved = _("That could not be saved, so it was not marked. Tell your teacher.")
                self._apologise(unsaved if self._book else str(trouble))
            except Exception:
                logger.exception("An activity failed.")
                self._apologise(_("Something went wrong. Try again, or ask your teacher."))

    def _handle(self, message: object, upload: bytes) -> None:
        is_tap = is_hurried = False
        match message:
            case {"type": "style"}:
                self.send({"type": "style", "css": style_for_notebooks()})
                return
            case {"type": "hello", "narrow": bool(narrow), "calm": bool(calm), **rest}:
                if not self._stamp:
                    self._take_up(rest.get("kept"))
                is_hurried = rest.get("hurried") is True
                self._activity.page.narrow, self._calm = narrow, calm
                self._stage.forget()
            case {"type": "paint"} if self._stamp:
                if picture := self._shown[1]:
                    self._stage.show([picture])
                self.send({"type": "painted", "canvas": self._stage.canvas_id})
                return
            case {"type": "look"} if self._stamp and self._activity.is_live:
                self._look()
                return
            case {"type": "played", "stamp": self._stamp} if self._playing:
                self._playing.popleft()
            case {"type": "act"} if self._playing or not self._stamp:
                return
            case {"type": "act"} if self._book and not self._book.is_open:
                pass
            case {"type": "act", "stamp": int(stamp), "action": int(then), "typed": dict(typed)} if (
                place := self._place_now(stamp, then)
            ) is not None:
                self._act(place, typed, upload)
                is_tap = True
            case {"type": "act"}:
                self._activity.page.notice = _("That tap came too late, so nothing changed.")
            case _:
                return
        scene = self._next_scene()
        self._store(scene, is_tap=is_tap)
        self._controls.clear()
        self._show(scene, is_hurried=is_hurried)

    def _take_up(self, in_tab: object) -> None:
        """Go on from the place that the records hold, or else the tab. The still may have been drawn from another."""
        if self._book:
            drawn = self._book.journal
            kept = "" if self._book.read() == drawn else self._book.journal
        else:
            self._is_kept = isinstance(in_tab, str)
            kept = unsealed(in_tab) if isinstance(in_tab, str) else ""
        self._resume(kept, afresh=bool(kept) and self._has_given_still)

    def _store(self, scene: Scene, *, is_tap: bool = False) -> None:
        if self._book:
            self._book.write(self._journal.text(), self._activity.page, scene, is_tap=is_tap)

    def _place_now(self, stamp: int, place: int) -> int | None:
        """A tap may cross a view that only brings news. It counts if its control is still there."""
        if not 0 <= place < len(self._controls.get(stamp, ())):
            return None
        name, latest = self._controls[stamp][place], self._controls[self._stamp]
        return place if stamp == self._stamp else latest.index(name) if latest.count(name) == 1 else None

    def _next_scene(self) -> Scene:
        return self._playing[0] if self._playing else self._activity.scene()

    def _queue(self, scenes: Sequence[Scene]) -> None:
        self._playing.extend(scene for scene in scenes if scene.essential or not self._calm)

    def _look(self) -> None:
        is_free = not self._playing and (not self._book or self._book.is_own)
        if is_free and (scenes := self._activity.refresh()) is not None:
            self._queue(scenes)
            scene = self._next_scene()
            if self._playing or (scene.view.packed([]), scene.picture) != self._shown:
                self._store(scene)
                self._show(scene)
                return
        self.send({"type": "same"})

    def _resume(self, kept: str, *, afresh: bool = False) -> None:
        try:
            if afresh:
                self._start_again()
            if kept:
                self._journal.resume(kept)
        except Exception:
            logger.exception("An activity can't go on from where it was.")
            self._start_again()

    def _start_again(self) -> None:
        narrow, self._activity = self._activity.page.narrow, self._build()
        self._activity.page.narrow, self._journal = narrow, Journal(self._activity)

    def _act(self, place: int, fields: dict[Any, Any], upload: bytes) -> None:
        # One character over the limit is kept, so that a reader can still say that the text is too long.
        typed = {
            name: text[: MAX_TEXT + 1].encode(errors="replace").decode()
            for name, text in islice(fields.items(), _MAX_FIELDS)
            if isinstance(text, str)
        }
        self._queue(self._activity.do(self._actions[place], typed, upload))
        if self._is_kept or self._book:
            self._journal.note(place, len(self._actions), typed)

    def _apologise(self, notice: str) -> None:
        self._playing.clear()
        self._controls.clear()
        self._stage.forget()
        self._activity.page.notice = notice
        try:
            self._show(self._activity.scene())
        except Exception as error:
            logger.log(logging.ERROR, "An activity can't be shown.", exc_info=not isinstance(error, StorageTrouble))
            self._show(Scene(el(".sheet")))

    def _show(self, scene: Scene, *, is_hurried: bool = False) -> None:
        """A canvas is slow to start, so a view that `is_hurried` has its picture as SVG until the page asks for it."""
        page = self._activity.page.pass_on()
        frames = [*page.frames, *scene.frames]
        if scene.picture and not is_hurried:
            self._stage.show([scene.picture] if self._calm else [*frames, scene.picture])
        self._actions = []
        view = scene.view.packed(self._actions)
        self._shown = view, scene.picture
        self._stamp += 1
        self._controls[self._stamp] = scene.view.controls()
        self._controls.pop(self._stamp - _STAMPS_HONOURED, None)
        self.send(
            {
                "type": "view",
                "stamp": self._stamp,
                "view": view,
                "canvas": None if is_hurried else self._stage.canvas_id,
                "still": scene.picture.to_svg() if scene.picture and is_hurried else None,
                "pause": scene.pause if self._playing else None,
                "live": self._activity.is_live,
                "notice": page.notice,
                "aside": page.aside,
                "download": page.download,
                "kept": sealed(self._journal.text()) if self._is_kept else None,
                "language": self._language,
                "pupil": self._pupil_id,
                "voiceless": _("This device has no voice for this language. Add one in its settings."),
                "silence": _("No answer from Market Math. Is it still running? Ask your teacher."),
            }
        )
