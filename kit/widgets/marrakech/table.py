"""Plays Marrakech one step at a time: turn, roll, pay, lay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from kit.games.marrakech import Game
from kit.games.marrakech.events import Paid, Walked
from kit.games.marrakech.game import PLAYERS, QUARTERS
from kit.games.marrakech.grid import Square
from kit.games.marrakech.risk import ways_open
from kit.games.marrakech.state import Phase, State
from kit.locales import _
from kit.pictures.market import FULL_MARKET, shop_window, way_name
from kit.pictures.picture import Picture
from kit.pictures.tokens import arrow, die, die_rolling
from kit.widgets.board_game import BoardGame
from kit.widgets.layout import spot, table
from kit.widgets.marrakech import panels, words
from kit.widgets.rug_laying import RugLaying
from kit.widgets.setup import rule_list
from kit.widgets.view import Content, Node, Scene, art, button, el


class MarrakechTable(BoardGame[Game]):
    def __init__(self, game: Game, names: Sequence[str] | None, seed: int | None, *, prepared: bool) -> None:
        super().__init__(game, PLAYERS, names, seed, prepared)
        self._laying = RugLaying(FULL_MARKET, self._lay)
        self._fine: Paid | None = None
        self._counted_seat: int | None = None

    def new_game(self, seed: int | None) -> Game:
        return Game(self.seats.count, seed)

    def clear_table(self, *, new_game: bool) -> None:
        self._laying.cancel()
        self._fine = self._counted_seat = None

    def set_up_scene(self) -> Scene:
        rules = rule_list(
            _("Turn Assam, the man in the red hat. Roll, then lay a rug."),
            _("If he stops on a rival's rug, you pay a fine in dirhams."),
            _("Most dirhams and squares wins."),
            _("Two players have two colours each.") if self.seats.count == 2 else None,
        )
        return self.set_up_form(shop_window(), more=rules)

    def game_scene(self) -> Scene:
        state = self.game.state
        if self._fine:
            return self._fine_paid(state, self._fine)
        match state.phase:
            case Phase.TURN:
                return self._turning(state)
            case Phase.ROLL:
                roll = button(_("Roll"), self._roll, "main.big", art(die(3, slippers=True)))
                return self._table(state, self.say_to(state.current, _("{name}, roll the die!")), roll)
            case Phase.LAY:
                return self._laying_a_rug(state)
            case Phase.OVER:
                return self._final_scores(state)

    def _table(
        self,
        state: State,
        sentence: Node,
        controls: Content = None,
        picture: Picture | None = None,
        over: Content = None,
        *,
        untold: int | None = None,
    ) -> Scene:
        """In an animation, the last `untold` events have not been seen yet, and the tools are off."""
        picture = picture or FULL_MARKET.picture(state.board, state.assam)
        players = [
            self.player(seat, seat == state.current, panels.holdings(state, seat), look="out" * (seat in state.out))
            for seat in state.seats
        ]
        extras = (
            el("ul.players", players),
            self.log(words.sentence, untold),
            self.tools(usable=untold is None),
        )
        return table(picture, sentence, controls, extras, over=over, look="game")

    def _turning(self, state: State) -> Scene:
        square, facing = state.assam
        ways = {facing.turned(quarters): way for way, quarters in QUARTERS.items()}
        picture = FULL_MARKET.picture(state.board, state.assam)
        buttons, spots = [], []
        # Buttons go by the way he will face on screen: his own left is a child's right when he faces down.
        for towards in ways_open(state.assam):
            turn, pointer = partial(self._turn, ways[towards]), art(arrow(90 * towards.quarters))
            label = _("Go {way}").format(way=way_name(towards))
            buttons.append(button(label, turn, "tile", pointer, data_first=towards == facing))
            centre = FULL_MARKET.centre(square, towards, 1 if square.shifted(*towards.offset) else 0.85)
            spots.append(spot(picture, centre, towards, turn, pointer, look="arrow", tabindex=-1, aria_hidden="true"))
        sentence = self.say_to(state.current, _("{name}, which way will Assam go?"))
        return self._table(state, sentence, el(".row", buttons), picture, spots)

    def _turn(self, way: str) -> None:
        before = self.game.state
        self.game.turn(way)
        self.page.frames = FULL_MARKET.turning(before.board, before.assam, QUARTERS[way])

    def _roll(self) -> list[Scene]:
        state = self.game.state
        events = self.game.roll()
        scenes: list[Scene] = []
        for told, event in enumerate(events):
            untold = len(events) - told
            match event:
                case Walked():
                    scenes += self._walking(state, event, untold)
                    state = replace(state, assam=event.path[-1])
                case Paid():
                    self._fine = event
                    scenes += self._paying(state, event, untold)
        return scenes

    def _walking(self, state: State, walked: Walked, untold: int) -> Iterator[Scene]:
        roll = len(walked.path)
        *frames, landed = die_rolling(FULL_MARKET.picture(state.board, state.assam), roll, slippers=True)
        rolling = self._table(state, self.say_to(walked.seat, _("{name} rolls…")), None, landed, untold=untold)
        yield replace(rolling, frames=frames, pause=550)
        sentence = self.say_to(walked.seat, _("Assam walks {squares}."), squares=words.squares(roll))
        for before, after in pairwise((walked.start, *walked.path)):
            scene = self._table(replace(state, assam=after), sentence, _rolled(roll), untold=untold)
            yield replace(scene, frames=FULL_MARKET.step(state.board, before, after), pause=140)

    def _paying(self, state: State, paid: Paid, untold: int) -> Iterator[Scene]:
        sentence = self.say_to(paid.seat, _("{name} pays 1 dirham for each square."))
        for count in range(1, len(paid.region) + 1):
            picture = FULL_MARKET.counted(state.board, paid.region[:count], state.assam)
            tally = el("p.tally", words.squares(count))
            yield replace(self._table(state, sentence, tally, picture, untold=untold), pause=max(220, 520 - 25 * count))
        coins = panels.payment(paid, self.seats.names, moving=True)
        yield replace(self._table(state, sentence, coins, picture, untold=untold), pause=1900)

    def _fine_paid(self, state: State, paid: Paid) -> Scene:
        """The fine stays lit for as long as the players want to look at it."""
        picture = FULL_MARKET.counted(state.board, paid.region, state.assam)
        go_on = button(_("Go on"), self._put_fine_away, "main.big")
        controls = el(".row.paid", panels.payment(paid, self.seats.names, moving=False), go_on)
        text = _("{name} can't pay it all, and is out.") if paid.seat in state.out else _("{name}, check your fine.")
        return self._table(replace(state, current=paid.seat), self.say_to(paid.seat, text), controls, picture)

    def _put_fine_away(self) -> None:
        self._fine = None

    def _laying_a_rug(self, state: State) -> Scene:
        colour = state.rugs[state.current][0]
        if self._laying.first:
            sentence = _("{name}, tap a square for the other end.")
            controls = button(_("Pick again"), self._laying.cancel, "big")
        else:
            sentence = _("{name}, tap a square to start your rug.")
            controls = el(".next-rug", panels.rug_art(colour), _("Your rug"))
        picture = FULL_MARKET.picture(state.board, state.assam)
        picture, spots = self._laying.offer(picture, colour, state.board.legal_rugs(state.assam.square))
        return self._table(state, self.say_to(state.current, sentence), controls, picture, spots)

    def _lay(self, first: Square, second: Square) -> None:
        self.game.lay(first, second)

    def _final_scores(self, state: State) -> Scene:
        picture = FULL_MARKET.picture(state.board, state.assam)
        if self._counted_seat is not None:
            picture = FULL_MARKET.counted(state.board, state.visible(self._counted_seat))
        scores = panels.scores(state, self.seats.names, self._counted_seat, self._count)
        lone = len(state.still_in) == 1
        sentence = (
            self.say_to(state.winners[0], _("{name} is the last one left, and wins!"))
            if lone
            else self.say_who_won(state.winners)
        )
        return table(picture, sentence, scores, self.ending(undo=self.undo))

    def _count(self, seat: int) -> None:
        self._counted_seat = None if seat == self._counted_seat else seat


def _rolled(roll: int) -> Node:
    return el("p.tally", art(die(roll, slippers=True)), str(roll))
