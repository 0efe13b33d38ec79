"""Children's answers as cards, and the projector's views of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from kit.app.desk.parts import Confirming, bar
from kit.app.desk.room import Room
from kit.classroom import work
from kit.classroom.work import Entry, Kind
from kit.games.marrakech.game import ROLLS
from kit.locales import _
from kit.pictures.odds import bars
from kit.widgets.formulas import typeset
from kit.widgets.layout import switch
from kit.widgets.view import Content, Node, Scene, button, el


def as_answered(entry: Entry) -> str:
    text = _("Answered {answer}, not {solution}.") if entry.solution and not entry.is_right else _("Answered {answer}.")
    return text.format(answer=entry.answer, solution=entry.solution)


@dataclass(frozen=True)
class Card:
    pupil_id: int
    entry: Entry | None = None
    screen: tuple[str, str] = "", ""
    """In place of an `entry`, the picture and the remark on the child's screen."""

    @classmethod
    def of(cls, entry: Entry) -> "Card":
        return cls(entry.pupil_id, entry)

    @property
    def key(self) -> str:
        return str(self.entry.id if self.entry else self.pupil_id)

    def content(self, room: Room, *, is_marked: bool = True, is_named: bool = True) -> Content:
        entry, (picture, remark) = self.entry, self.screen
        if entry:
            picture, remark = room.picture_of(entry, with_reply=is_marked), entry.reply * (entry.kind == Kind.FIND)
        return (
            el("b.who", room.names.get(self.pupil_id)) if is_named else None,
            el("span.prompt", typeset(entry.prompt)) if entry and entry.prompt else None,
            el("span.drawing", svg=picture) if picture else None,
            el("span", typeset(remark)) if remark and is_marked else None,
            _given(entry, is_marked) if entry and entry.kind != Kind.FIND else None,
        )


def _given(entry: Entry, is_marked: bool) -> Node:
    wrong = _("It is {solution}").format(solution=entry.solution) if entry.solution else _("Wrong")
    verdict = el("small.verdict", _("Correct") if entry.is_right else wrong) if is_marked else None
    return el(f"span.given.{('right' if entry.is_right else 'wrong') * is_marked}", el("b", entry.answer), verdict)


class Showing:
    """Nothing else of the desk is in view. Names and marks start hidden, so that the class talks about the maths."""

    def __init__(self, room: Room, cards: Sequence[Card]) -> None:
        self._room, self._cards = room, cards
        self._shown = {"is_marked": False, "is_named": False}

    def _switch(self, label: str, name: str) -> Node:
        return switch(label, self._shown[name], partial(self._shown.update, {name: not self._shown[name]}))

    def scene(self) -> Scene:
        room, count = self._room, len(self._cards)
        down = max(1, round(math.sqrt(count / 2)))
        cards = (el(".answer-card", card.content(room, **self._shown), key=card.key) for card in self._cards)
        switches = self._switch(_("Show marks"), "is_marked"), self._switch(_("Show names"), "is_named")
        tools = bar(button(_("Back to the desk"), room.close_aside, "main"), el("span.gap"), switches)
        wall = el(".wall", cards, style=f"--down:{down};--across:{math.ceil(count / down)}")
        return Scene(el(".desk.showing", tools, wall))


@dataclass(frozen=True)
class Pooling:
    room: Room

    def scene(self) -> Scene:
        room = self.room
        counts = work.pooled_rolls(room.records, room.group.id, ROLLS)
        clearing = Confirming(
            _("Clear the class's rolls?"),
            _("Each child's own chart stays as it is."),
            _("Start again"),
            partial(work.clear_rolls, room.records, room.group.id),
            partial(room.cover, self),
        )
        tools = bar(
            button(_("Back to the desk"), room.close_aside, "main"),
            el("h2", _("Your class has rolled {count} times.").format(count=sum(counts))),
            el("span.gap"),
            button(_("Start again"), partial(room.cover, clearing) if any(counts) else None),
        )
        return Scene(el(".desk.showing", tools, el(".drawing.pooled", svg=bars(counts, is_pooled=True).to_svg())))


def dice_button(room: Room, page: str) -> Node | None:
    has_dice = page == "lessons/which-way" or room.group.is_demo
    return button(_("Everyone's dice"), partial(room.cover, Pooling(room))) if has_dice else None
