"""What a player sees in private: each new card, the sum that follows it, and a hand that was dealt before."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from kit.exercises.played import totals
from kit.games.amart import Game
from kit.games.amart.cards import DOUBLE
from kit.games.amart.changes import Change
from kit.locales import _
from kit.screens.amart import panels, words
from kit.screens.layout import sheet
from kit.screens.table.board_game import BoardGame
from kit.screens.table.game_flow import GREETING, Interlude
from kit.screens.view import Content, Node, Scene, button, el

Covered = Callable[[int, Node, Node, bool], Scene]
"""The shop under a cover, from a seat, a sentence, the cover and whether the tools are on."""


class PrivateCards:
    def __init__(self, table: BoardGame[Game], covered: Covered, notes: Callable[[int], Node | None]) -> None:
        self._table = table
        self._covered = covered
        self._notes = notes

    @property
    def _is_shared(self) -> bool:
        return len(self._table.seats.people) > 1

    def _warning(self, seat: int) -> str:
        return _("Only {name} looks!").format(name=self._table.seats.names[seat]) if self._is_shared else ""

    def _is_asked(self, change: Change) -> bool:
        table = self._table
        return table.settings.each_card and table.asks(
            change.seat, totals.skill_of(change), change.before, change.after
        )

    def queue(self, changes: Sequence[Change]) -> None:
        """Each person's changes in turn, the mover's first. A lost card is shown only to be subtracted."""
        table = self._table
        for seat in dict.fromkeys(change.seat for change in changes if change.seat in table.seats.people):
            own = [change for change in changes if change.seat == seat and (change.is_gain or self._is_asked(change))]
            for place, change in enumerate(own):
                is_asked = self._is_asked(change)
                onwards = _("Hide it") if place + 1 == len(own) else _("Next card")
                if not place and (change.is_gain or self._is_shared):
                    table.interludes.append(
                        Interlude("card" if change.is_gain else "card maths", partial(self._face_down, change))
                    )
                if change.is_gain:
                    face_up = partial(self._face_up, change, _("Work it out") if is_asked else onwards)
                    table.interludes.append(Interlude("card", face_up, partial(_held, face_up)))
                if is_asked:
                    lead = words.sentence(change.event, table.seats.names)
                    lead = f"{self._warning(seat)} {lead}".strip()
                    variant = "private" * self._is_shared
                    table.ask(seat, totals.after(change), lead, onwards=onwards, variant=variant, kind="card maths")

    def _face_down(self, change: Change) -> Scene:
        table = self._table
        text = (
            _("{name}, turn over your card. Others, look away!")
            if self._is_shared
            else _("{name}, turn over your card.")
        )
        if not change.is_gain:
            text = _("{name}, see which card you lost. Others, look away!")
        back = el(
            "button.card.back", panels.card_back(), action=table.go_on, type="button", tabindex=-1, aria_hidden="true"
        )
        return self._look(change, text, back, button(_("Turn it over"), table.go_on, "main.big"), can_undo=True)

    def _face_up(self, change: Change, label: str, *, held: bool = False) -> Scene:
        go_on = button(label, None if held else self._table.go_on, "main.big")
        source = words.sentence(change.event, self._table.seats.names)
        face = panels.card_face(change.card, after=source)
        text = (
            _("{name}, remember your Double!") if change.card.face == DOUBLE else _("{name}, remember your new total!")
        )
        return self._look(change, text, face, go_on, can_undo=False)

    def _look(self, change: Change, text: str, card: Node, go_on: Node, *, can_undo: bool) -> Scene:
        table, seat, names = self._table, change.seat, self._table.seats.names
        lost = words.discarded(table.game.events, seat) if change.is_gain else []
        beside = el(
            ".beside",
            el("b.private", self._warning(seat)) if self._is_shared else None,
            (el("p", words.sentence(event, names)) for event in (*lost, change.event)),
            self._notes(seat),
            go_on,
        )
        return self._covered(seat, table.say_to(seat, text), el(".cover", card, beside), can_undo)

    def at_hands(self) -> list[Interlude]:
        """Nobody remembers a total from a saved game, or knows one that was set up."""
        game = self._table.game
        seats = [seat for seat in self._table.seats.people if game.stack(seat) and game.state.claims[seat] is None]
        return [Interlude(GREETING, partial(self._hand, seat, shown)) for seat in seats for shown in (False, True)]

    def _hand(self, seat: int, shown: bool) -> Scene:
        table, stack = self._table, self._table.game.stack(seat)
        text = (
            _("{name}, here are your cards so far. Others, look away!")
            if self._is_shared
            else _("{name}, here are your cards so far.")
        )
        cards: Content = (el("li", panels.card_face(card, after="") if shown else panels.card_back()) for card in stack)
        go_on = button(_("Hide them") if shown else _("Turn them over"), table.go_on, "main.big")
        sentence = table.say_to(seat, _("{name}, remember your total. Your top card is the last.") if shown else text)
        return sheet(sentence, el("ol.counted", cards), el(f".bill.{'private' * self._is_shared}", go_on))


def _held(face_up: Callable[..., Scene]) -> list[Scene]:
    """A card is seen only once, so an impatient second press must not be able to put it away."""
    return [replace(face_up(held=True), pause=900, essential=True)]
