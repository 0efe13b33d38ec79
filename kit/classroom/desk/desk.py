"""The desk's frame: which class, which tab, and the switches that are always at hand."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from kit.classroom.desk import demo
from kit.classroom.desk.importing.importer import Importer
from kit.classroom.desk.overlays.join_screen import JoinScreen, places_ready
from kit.classroom.desk.overlays.name_requests import requests
from kit.classroom.desk.parts import Confirming, bar, dialogue, link, menu, not_listening
from kit.classroom.desk.room import Room, address_of
from kit.classroom.desk.tabs.answers import Answers
from kit.classroom.desk.tabs.children import Children
from kit.classroom.desk.tabs.files import Files
from kit.classroom.desk.tabs.grid import Grid
from kit.classroom.desk.tabs.mistakes import Mistakes
from kit.classroom.desk.tabs.progress import Progress
from kit.classroom.desk.tabs.seating import Seating, Watching
from kit.classroom.hosting.site import Site, hub_address
from kit.classroom.rosters.sheets import MAX_BYTES
from kit.classroom.storage import classes, clock
from kit.classroom.storage.classes import Class
from kit.classroom.storage.records import Records
from kit.locales import _
from kit.screens.activity import Activity
from kit.screens.layout import feedback, switch
from kit.screens.table.game_flow import Overlay
from kit.screens.view import Content, Node, Scene, button, el

_TEND_SECONDS = 10


class Tab(Protocol):
    def title(self) -> str: ...

    def view(self, room: Room) -> Content: ...


class Desk(Activity):
    is_live = True
    upload_limit = MAX_BYTES

    def __init__(self, site: Site) -> None:
        super().__init__()
        self._site = site
        self._records = Records(site.data)
        self._is_checked = False
        self._tended = time.monotonic()
        self._room: Room | None = None
        self._class_id: int | None = None
        self._overlay: Overlay | None = None
        self._tabs = _fresh_tabs()
        self._tab = 0

    @property
    def is_settled(self) -> bool:
        """Always, since a tap here changes the records and must never be replayed."""
        return True

    def checkpoint(self) -> Any:
        return self._class_id, self._tab

    def resume(self, checkpoint: Any) -> None:
        self._class_id, self._tab = checkpoint

    def _cover(self, overlay: Overlay | None) -> None:
        self._overlay = overlay

    def _enter(self, class_id: int) -> None:
        self._records.update("classes", class_id, opened=time.time())
        self._class_id, self._tabs, self._tab, self._overlay = class_id, _fresh_tabs(), 0, None

    def _read(self, known: Sequence[Class]) -> Room | None:
        group = next((group for group in known if group.id == self._class_id), known[0] if known else None)
        if not group:
            self._room = None
        elif self._room and self._room.group.id == group.id:
            self._room.read(group)
        else:
            self._room, self._class_id = Room(self._site, self._records, group, self.page, self._cover), group.id
        return self._room

    def refresh(self) -> Sequence[Scene] | None:
        if self._room and self._room.group.is_demo:
            demo.go_on(self._room)
        if time.monotonic() - self._tended > _TEND_SECONDS:
            self._tend()
        return self._overlay.refresh() if isinstance(self._overlay, Watching) else ()

    def _tend(self) -> None:
        """A write now and then is how the teacher hears of a full disk as soon as the children do."""
        self._tended = time.monotonic()
        with self._records.writing():
            self._records.probe()
            if self._room:
                self._room.change(opened=time.time())()
        if self._records.has_traces:
            self._records.scrub()

    def scene(self) -> Scene:
        if not self._is_checked:
            self._records.check()
            self._is_checked = True
        clock.follow(self._records)
        known = classes.classes(self._records)
        room = self._read(known)
        if self._overlay:
            return self._overlay.scene()
        if not room:
            return self._starting()
        tabs = (
            button(
                tab.title(), partial(setattr, self, "_tab", place), "tab", aria_pressed=str(place == self._tab).lower()
            )
            for place, tab in enumerate(self._tabs)
        )
        body = el(".tab-body", self._tabs[self._tab].view(room), key=self._tab)
        head = self._toolbar(room, known), self._cautions(room), requests(room)
        return Scene(
            el(".desk", head, el("nav.tabs", tabs, aria_label=_("The teacher's desk")), body, key=room.group.id)
        )

    def _starting(self) -> Scene:
        first = button(_("Start a class"), self._new_class, "main.big")
        looking = button(_("Look round with a made-up class"), self._demonstrate, "big")
        more = bar(
            link(_("Restore a backup"), address_of("restore"), "quiet"),
            None if hub_address() else link(_("Show the secret"), address_of("secret"), "quiet"),
        )
        return dialogue(
            _("Welcome! Everything stays on this computer."),
            first,
            looking,
            more,
            self._not_listening(),
            self._traces(),
        )

    def _new_class(self) -> None:
        def save(name: str, names: Sequence[str]) -> None:
            self._enter(classes.create(self._records, name, names))

        self._cover(Importer(self.page, save, partial(self._cover, None)))

    def _demonstrate(self) -> None:
        self._enter(demo.afresh(self._records))

    def _choose(self) -> None:
        match self.page.typed.get("class", ""):
            case "demo":
                self._demonstrate()
            case chosen:
                for group in classes.classes(self._records):
                    if str(group.id) == chosen:
                        self._enter(group.id)

    def _toolbar(self, room: Room, known: Sequence[Class]) -> Node:
        group = room.group
        real = sorted((it for it in known if not it.is_demo), key=lambda it: (it.name, it.id))
        options = {str(it.id): it.name for it in real} | {"demo": _("Made-up class")}
        pause = partial(classes.steer, self._records, group.id, is_paused=not group.is_paused)
        ending = Confirming(
            _("End the lesson?"),
            _("Joining closes and every device is signed out. Next time, each child goes on where they stopped."),
            _("End the lesson"),
            partial(classes.end_lesson, self._records, group.id),
            room.close_overlay,
        )
        return bar(
            menu(_("Class"), "class", options, "demo" if group.is_demo else str(group.id), self._choose),
            button(_("New class"), self._new_class, "quiet"),
            el("span.gap"),
            None if group.is_demo or any(it.is_joined for it in room.pupils) else places_ready(),
            button(
                _("Let children join"),
                partial(JoinScreen.open, room),
                "" if any(it.is_joined for it in room.pupils) else "main",
            ),
            switch(_("Pause all screens"), bool(group.is_paused), pause),
            switch(_("Hide names"), bool(group.hides_names), room.change(hides_names=not group.hides_names)),
            button(_("End the lesson"), partial(self._cover, ending), "quiet"),
        )

    def _cautions(self, room: Room) -> Content:
        made_up = _("This class is made up. A program gives its answers, and no real child can join it.")
        short = _("This computer's disk is nearly full. Make room, or answers can't be saved.")
        return (
            el("p.made-up", made_up) if room.group.is_demo else self._not_listening(),
            feedback(short, "wrong") if self._records.is_short_of_room else None,
            self._traces(),
        )

    def _traces(self) -> Node | None:
        text = _(
            "Deleted, but traces are still in {file}. Close any program that has it open, and leave room on the disk."
            " The desk keeps trying."
        )
        return feedback(text.format(file=self._records.path), "wrong") if self._records.has_traces else None

    def _not_listening(self) -> Node | None:
        return None if self._site.is_classroom else el("p.made-up", not_listening(self._site))


def _fresh_tabs() -> list[Tab]:
    return [Grid(), Mistakes(), Answers(), Progress(), Seating(), Children(), Files()]
