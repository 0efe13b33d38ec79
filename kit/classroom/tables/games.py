"""What each game adds to a shared table."""

from dataclasses import replace
from functools import partial
from typing import Any

from kit.classroom.tables.shared_game import Shared
from kit.exercises.played import totals
from kit.games import amart, marrakech
from kit.locales import _, in_a_row
from kit.pictures.drawing.shapes import number
from kit.pictures.tokens import BASKET
from kit.screens.amart import panels
from kit.screens.amart.checkout import Checkout
from kit.screens.amart.notepad import Notepad
from kit.screens.amart.table import AMartTable
from kit.screens.layout import say, sheet
from kit.screens.marrakech.table import MarrakechTable
from kit.screens.table.game_flow import Interlude
from kit.screens.view import Content, Node, Scene, art, button, el


class SharedMarrakech(Shared[marrakech.Game], MarrakechTable):
    def onlooking(self, sentence: Node, controls: Content) -> Scene:
        return self._table(self.game.state, sentence, controls)


class SharedAMart(Shared[amart.Game], AMartTable):
    def new_checkout(self) -> Checkout:
        return _NeighboursCheckout(self, self._notes, self._robbed)

    def sit_down(self, game: amart.Game, pending: int = 0) -> None:
        """A device that jumps ahead in the same game keeps its notes."""
        notepad, seed = self._notepad, self.game.seed
        super().sit_down(game, pending)
        if game.seed == seed:
            self._notepad = notepad

    def onlooking(self, sentence: Node, controls: Content) -> Scene:
        if self.game.phase == "claim":
            return sheet(sentence, el(".till", self._checkout.claims(), controls, self.tools(), self.unseen_log()))
        return self._table(self.game.state, sentence, controls)

    def checkpoint(self) -> dict[str, Any]:
        return super().checkpoint() | {"notes": self._notepad.saved(self.game.players)}

    def resume(self, checkpoint: dict[str, Any]) -> None:
        super().resume(checkpoint)
        if checkpoint.get("seed") == self.game.seed:
            self._notepad = Notepad(checkpoint["notes"])

    def ask_to_check(self) -> None:
        """Seats run clockwise, so a child is the left neighbour of the seat before theirs."""
        if (own := self._own) and not own.has_checked:
            seat = (own.seat - 1) % self.game.players
            stack, claim = self.game.stack(seat), number(self.game.receipts[seat].claimed)
            lead = _("You check {name}, who said {claim}.").format(name=self.seats.names[seat], claim=claim)
            if len(stack) > 1:
                # The prompt is stored with the checker's answer, so it has nobody's name in it.
                self.ask(
                    seat,
                    replace(totals.adding_up(stack), prompt=_("Add up your neighbour's cards.")),
                    lead,
                    kind="check",
                )
            else:
                shown = panels.counted_out(stack, len(stack)), el(".bill", button(_("Go on"), self.go_on, "main.big"))
                self.interludes.append(Interlude("check", partial(sheet, say(lead, art(BASKET)), shown)))
        self.interludes.append(Interlude("checks", self._awaiting_checks))

    @property
    def _checkers(self) -> list[int]:
        """The seats that are still counting."""
        seats = () if self._is_outrun else self.seats.table.seats
        return [seat.seat for seat in seats if not (seat.has_checked or seat.has_stand_in)]

    def _awaiting_checks(self) -> Scene:
        if not (seats := self._checkers):
            sentence, onwards = _("Every claim has been checked."), button(_("Go on"), self.go_on, "main.big")
        else:
            sentence = _("Still counting: {names}.").format(names=in_a_row(self.seats.names[seat] for seat in seats))
            onwards = self.waiting_for(seats)
        return sheet(say(sentence, art(BASKET)), el(".till", self._checkout.claims(), onwards))

    def settle(self) -> None:
        super().settle()
        if self.interludes and self.interludes[0].kind == "checks":
            self.note(has_checked=True)


class _NeighboursCheckout(Checkout):
    _table: SharedAMart

    def count_all(self) -> None:
        self._table.ask_to_check()
        super().count_all()


SHARED: dict[str, type[SharedAMart | SharedMarrakech]] = {"amart": SharedAMart, "marrakech": SharedMarrakech}
