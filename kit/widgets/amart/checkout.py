"""The end of A-Mart: everyone claims, each stack is counted out, and the receipts are compared."""

from collections.abc import Callable
from dataclasses import replace

from kit.exercises.reading import UnreadableAnswer, read_number
from kit.exercises.units import Unit
from kit.games import IllegalMove
from kit.games.amart import Game
from kit.games.amart.cards import Level
from kit.locales import _
from kit.pictures.shapes import number
from kit.pictures.tokens import BASKET
from kit.widgets.amart import panels
from kit.widgets.board_game import BoardGame
from kit.widgets.layout import answer_box, feedback, say, sheet
from kit.widgets.view import Content, Node, Scene, art, button, el


class Checkout:
    def __init__(self, table: BoardGame[Game], notes: Callable[[int], Node | None]) -> None:
        self._table = table
        self._notes = notes
        self._trouble = ""
        self._counting: int | None = None
        """The seat whose cards are out; one past the last seat for the final scores."""

    def scene(self) -> Scene:
        table, game = self._table, self._table.game
        if not game.is_over:
            return self._claiming(game.current)
        if self._counting is None:
            count = button(_("Count the cards"), self._count_next, "main.big")
            sentence = say(_("Who remembered right? Let's count!"), art(BASKET))
            return sheet(sentence, el(".till", self._claims(), count, table.tools()))
        names = table.seats.names
        if (seat := self._counting) < game.players:
            bill = game.receipts[seat]
            text = (
                _("{name} said {claim}. Exactly right!")
                if not bill.error
                else _("{name} said {claim}, but the cards make {total}.")
            )
            sentence = table.say_to(seat, text, claim=number(bill.claimed), total=number(bill.sum))
            go_on = button(_("Next player") if seat + 1 < game.players else _("Who won?"), self._count_next, "main.big")
            return self._count(
                seat,
                len(game.stack(seat)),
                sentence,
                el(".bill", panels.receipt(bill, seat, names[seat]), go_on),
            )
        winners = game.winners
        receipts = [
            panels.receipt(bill, seat, names[seat], won=seat in winners) for seat, bill in enumerate(game.receipts)
        ]
        # No undo from here: with the cards seen, a new claim would always be exact.
        return sheet(table.say_who_won(winners), el(".receipts", receipts), table.ending(undo=None))

    def _claims(self) -> Node:
        game = self._table.game
        return el(
            "ul.players",
            (
                self._table.player(
                    seat,
                    seat == game.current and not game.is_over,
                    panels.stack_size(len(game.stack(seat))),
                    el("b.claim", "?" if claim is None else number(claim)),
                )
                for seat, claim in enumerate(game.state.claims)
            ),
        )

    def _claiming(self, seat: int) -> Scene:
        table = self._table
        question = (
            _("{name}, what is your total before Doubles?")
            if table.game.level is Level.EXPERT
            else _("{name}, what is your total?")
        )
        robbed = panels.robbed(table.game.events, seat, table.seats.names)
        box = answer_box(_("Your total"), _("Say it"), self._claim, key=f"claim-{seat}")
        till = el(
            ".till",
            self._claims(),
            robbed,
            self._notes(seat),
            box,
            feedback(self._trouble),
            table.tools(),
        )
        return sheet(table.say_to(seat, question), till)

    def _claim(self) -> None:
        game = self._table.game
        try:
            total = read_number(self._table.page.typed.get("answer"), Unit.POINTS)
            if not total.is_Integer:
                raise UnreadableAnswer(_("Cards make a whole number. Try again."))
            game.claim(game.current, int(total))
        except UnreadableAnswer as error:
            self._trouble = str(error)
        except IllegalMove:
            self._trouble = _("No basket holds that much. Try again.")
        else:
            self._trouble = ""

    def _count_next(self) -> list[Scene]:
        game = self._table.game
        seat = self._counting = 0 if self._counting is None else self._counting + 1
        if seat == game.players:
            return []
        sentence = self._table.say_to(
            seat, _("{name} said {claim}. Count along!"), claim=number(game.receipts[seat].claimed)
        )
        return [self._count(seat, turned, sentence) for turned in range(len(game.stack(seat)) + 1)]

    def _count(self, seat: int, turned: int, sentence: Node, below: Content = None) -> Scene:
        return replace(sheet(sentence, panels.counted_out(self._table.game.stack(seat), turned), below), pause=950)
