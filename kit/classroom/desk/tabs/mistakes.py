"""The tab of the class's commonest mistakes."""

from collections.abc import Sequence
from functools import partial

from kit.classroom.desk.overlays.assigning import Assigning
from kit.classroom.desk.overlays.showing import Card, Showing
from kit.classroom.desk.parts import bar, menu, nothing
from kit.classroom.desk.room import Room
from kit.classroom.reports import insight
from kit.classroom.storage.work import StoredAttempt
from kit.exercises.advice import advice_on
from kit.locales import _, in_a_row, ngettext
from kit.screens.attempts import SCORED
from kit.screens.formulas import typeset
from kit.screens.view import Content, Node, button, el

_SHOWN = 8
_OTHERS_SHOWN = 12
_ALL = "all"


class Mistakes:
    def __init__(self) -> None:
        self._chosen = ""

    def title(self) -> str:
        return _("Mistakes")

    def view(self, room: Room) -> Content:
        pages = room.worked_on | {_ALL: _("All lessons")}
        page = self._chosen if self._chosen in pages else next(iter(pages))
        entries = [entry for entry in room.entries if page in (_ALL, entry.page)]
        found = [self._mistake(room, made) for made in insight.commonest(entries)[:_SHOWN]]
        others = [entry for entry in reversed(entries) if entry.is_wrong and entry.kind in SCORED and not entry.mistake]
        cards = [el(".answer-card", Card.of(entry).content(room), key=entry.id) for entry in others[:_OTHERS_SHOWN]]
        rest = el("h2", _("Other wrong answers, with no known cause: {count}").format(count=len(others)))
        return (
            bar(menu(_("Lesson"), "page", pages, page, partial(self._choose, room))),
            el(".mistakes", found) if found else nothing(_("No known mistake has been made here yet.")),
            (rest, el(".cards", cards)) if cards else None,
        )

    def _choose(self, room: Room) -> None:
        self._chosen = room.page.typed.get("page", "")

    def _mistake(self, room: Room, made: Sequence[StoredAttempt]) -> Node:
        example, own = made[0], insight.by_pupil(made)
        advice, card = advice_on(str(example.mistake)), Card.of(example)
        who = (f"{name} (×{len(own[it])})" if own[it][1:] else name for it, name in room.names.items() if it in own)
        children = [pupil_id for pupil_id in own if own[pupil_id]]
        count = ngettext("{count} child", "{count} children", len(children)).format(count=len(children))
        words = el(
            ".stack",
            el("h2", advice.title, el("small", count)),
            el("p", in_a_row(who)),
            el("p.reply", el("b", _("The child was told")), typeset(example.reply)),
            el("p.remedy", el("b", _("Try next")), advice.remedy),
            bar(
                button(_("Show the class"), partial(room.cover, Showing(room, [card])), "quiet"),
                button(_("Give them a lesson"), lambda: room.cover(Assigning(room, children, example.page)), "quiet"),
            ),
        )
        return el("section.panel.mistake", words, el(".answer-card", card.content(room)), key=example.id)
