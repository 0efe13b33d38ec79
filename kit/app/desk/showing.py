"""Children's answers as cards, and the projector's views of them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from kit.app.desk.parts import Confirming, bar
from kit.app.desk.room import Room
from kit.classroom import work
from kit.classroom.work import Entry
from kit.games.marrakech.game import ROLLS
from kit.locales import _
from kit.pictures.odds import bars
from kit.widgets.formulas import typeset
from kit.widgets.layout import switch
from kit.widgets.view import Content, Node, Scene, button, el


@dataclass(frozen=True)
class Card:
    pupil_id: int
    picture: str
    entry: Entry | None = None
    """None for a picture of the child's screen."""

    @classmethod
    def of(cls, room: Room, entry: Entry) -> "Card":
        return cls(entry.pupil_id, room.picture_of(entry), entry)

    @property
    def key(self) -> str:
        return str(self.entry.id if self.entry else self.pupil_id)

    def content(self, room: Room, *, is_marked: bool = True) -> Content:
        entry = self.entry
        verdict = entry and is_marked and el("small.verdict", _("Correct") if entry.is_right else _("Wrong"))
        look = "" if not (entry and is_marked) else "right" if entry.is_right else "wrong"
        return (
            el("b.who", room.names.get(self.pupil_id)),
            el("span.prompt", typeset(entry.prompt)) if entry and entry.prompt else None,
            el("span.drawing", svg=self.picture) if self.picture else None,
            el(f"span.given.{look}", el("b", entry.answer), verdict or None) if entry and entry.answer else None,
        )


def _hiding(room: Room) -> Node:
    return switch(_("Hide names"), bool(room.group.hides_names), room.change(hides_names=not room.group.hides_names))


class Showing:
    """Nothing else of the desk is in view. Marks start hidden, so that the class can judge for itself."""

    def __init__(self, room: Room, cards: Sequence[Card]) -> None:
        self._room, self._cards = room, cards
        self._is_marked = False

    def scene(self) -> Scene:
        room, count = self._room, len(self._cards)
        down = max(1, round(math.sqrt(count / 2)))
        marks = switch(_("Show marks"), self._is_marked, partial(setattr, self, "_is_marked", not self._is_marked))
        cards = (
            el(".answer-card", card.content(room, is_marked=self._is_marked), key=card.key) for card in self._cards
        )
        tools = bar(button(_("Back to the desk"), room.close_aside, "main"), el("span.gap"), marks, _hiding(room))
        return Scene(
            el(".desk.showing", tools, el(".wall", cards, style=f"--down:{down};--across:{math.ceil(count / down)}"))
        )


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
