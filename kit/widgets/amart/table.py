"""Plays A-Mart one step at a time: roll, choose, look once; then claim and count."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from kit.games.amart import Game
from kit.games.amart.cards import Food, Level, food_name
from kit.games.amart.events import Discarded, Event, Finished, SoldOut, Stole, Took, Walked
from kit.games.amart.game import PLAYERS
from kit.games.amart.state import Phase, State
from kit.locales import _
from kit.pictures.figures import HEDGEHOG, pawn
from kit.pictures.foods import FOODS
from kit.pictures.picture import Picture
from kit.pictures.supermarket import Supermarket
from kit.pictures.tokens import BASKET, die, die_rolling
from kit.widgets.amart import panels, words
from kit.widgets.amart.checkout import Checkout
from kit.widgets.amart.notepad import Notepad
from kit.widgets.amart.options import Options
from kit.widgets.board_game import BoardGame
from kit.widgets.layout import table
from kit.widgets.view import Content, Node, Scene, art, button, el

_shop = lru_cache(maxsize=8)(Supermarket)


class AMartTable(BoardGame[Game]):
    def __init__(self, game: Game, names: Sequence[str] | None, seed: int | None, *, prepared: bool) -> None:
        super().__init__(game, PLAYERS, names, seed, prepared)
        self._options = Options(self.page, game)
        self._notepad = Notepad(self.page)
        self._checkout = Checkout(self, self._notes)
        self._unseen: list[Stole | Took] = []
        self._face_up = False

    def new_game(self, seed: int | None) -> Game:
        return self._options.game(self.seats.count, seed)

    def clear_table(self, *, new_game: bool) -> None:
        self._checkout = Checkout(self, self._notes)
        self._unseen, self._face_up = [], False
        if new_game:
            self._notepad = Notepad(self.page)

    def set_up_scene(self) -> Scene:
        picture = _shop(self.game.track.at(self._options.level)).picture([0] * self.seats.count)
        return self.set_up_form(picture, self._options.levels(), more=self._options.folded())

    def game_scene(self) -> Scene:
        state = self.game.state
        self._notepad.read(state.seats)
        if self._unseen:
            return self._looking(self._unseen[0])
        if state.phase is Phase.ROLL:
            roll = button(_("Roll"), self._roll, "main.big", art(die(5)))
            robbed = panels.robbed(self.game.events, state.current, self.seats.names)
            return self._table(state, self.say_to(state.current, _("{name}, roll the die!")), el(".row", robbed, roll))
        if state.phase is Phase.CHOOSE:
            foods = [
                button(food_name(food), partial(self._choose, food), "tile", art(FOODS[food]), data_first=True)
                for food in state.choices
            ]
            return self._table(state, self.say_to(state.current, _("{name}, choose a food.")), el(".row", foods))
        return self._checkout.scene()

    def undo(self) -> None:
        before, seen = self.game.events, not self._unseen
        super().undo()
        if seen and any(isinstance(event, Stole | Took) for event in before[len(self.game.events) :]):
            self.page.notice = _("The last move's cards went back. Go back to your old total!")

    @property
    def _supermarket(self) -> Supermarket:
        return _shop(self.game.track.at(self.game.level), self.page.narrow)

    def _notes(self, seat: int) -> Node | None:
        return self._notepad.view(seat, self.seats.names[seat]) if self.game.level is Level.BEGINNER else None

    def _table(
        self,
        state: State,
        sentence: Node,
        controls: Content = None,
        picture: Picture | None = None,
        cover: Node | None = None,
        *,
        untold: int | None = None,
    ) -> Scene:
        """In an animation, the last `untold` events have not been seen yet, and the tools are off."""
        picture = picture or self._supermarket.picture(state.positions, state.current)
        players = [
            self.player(seat, seat == state.current, panels.stack_size(len(state.stacks[seat]))) for seat in state.seats
        ]
        extras = (
            el("ul.players", players),
            None if cover or untold is not None else self._notes(state.current),
            self.log(words.sentence, untold),
            self.tools(usable=untold is None and not self._face_up),
        )
        look = "game.shop.noted" if self.game.level is Level.BEGINNER else "game.shop"
        return table(picture, sentence, controls, extras, over=cover, look=look)

    def _roll(self) -> list[Scene]:
        return self._tell(self.game.state, self.game.roll())

    def _choose(self, food: Food) -> list[Scene]:
        return self._tell(self.game.state, self.game.choose(food))

    def _tell(self, state: State, events: Sequence[Event]) -> list[Scene]:
        """Act out what everyone may see of a move, and queue its cards for their owner."""
        self._unseen = [event for event in events if isinstance(event, Stole | Took)]
        scenes: list[Scene] = []
        for told, event in enumerate(events, start=1):
            if isinstance(event, Walked):
                scenes += self._walking(state, event, len(events))
            state = state.after(event)
            if news := _news(event):
                sentence = self.say_to(state.current, "{news}", news=words.sentence(event, self.seats.names))
                scenes.append(replace(self._table(state, sentence, news, untold=len(events) - told), pause=2000))
        return scenes

    def _walking(self, state: State, walked: Walked, untold: int) -> Iterator[Scene]:
        shop, seat, positions = self._supermarket, walked.seat, list(state.positions)
        *frames, landed = die_rolling(shop.picture(positions, seat), walked.roll)
        rolling = self._table(state, self.say_to(seat, _("{name} rolls…")), None, landed, untold=untold)
        yield replace(rolling, frames=frames, pause=550)
        sentence = self.say_to(seat, _("{name} rolled {roll}."), roll=walked.roll)
        rolled = el("p.tally", art(die(walked.roll)), str(walked.roll))
        while positions[seat] < walked.end:
            frames = shop.step(positions, seat)
            positions[seat] += 1
            scene = self._table(state, sentence, rolled, shop.picture(positions, seat), untold=untold - 1)
            yield replace(scene, frames=frames, pause=600 if positions[seat] == walked.end else 110)

    def _looking(self, gain: Stole | Took, *, held: bool = False) -> Scene:
        seat, names = gain.seat, self.seats.names
        if self._face_up:
            sentence = self.say_to(seat, _("{name}, remember your new total!"))
            shown = panels.card_face(gain.card)
            label = _("Hide it") if len(self._unseen) == 1 else _("Next card")
            go_on = button(label, None if held else self._look_on, "main.big")
        else:
            sentence = self.say_to(seat, _("{name}, turn over your card. Others, look away!"))
            shown = el(
                "button.card.back",
                panels.card_back(),
                action=self._look_on,
                type="button",
                tabindex=-1,
                aria_hidden="true",
            )
            go_on = button(_("Turn it over"), self._look_on, "main.big")
        lost = [event for event in words.since_last_roll(self.game.events, seat) if isinstance(event, Discarded)]
        beside = el(
            ".beside",
            el("b.private", _("Only {name} looks!").format(name=names[seat])),
            (el("p", words.sentence(event, names)) for event in (*lost, gain)),
            self._notes(seat),
            go_on,
        )
        return self._table(replace(self.game.state, current=seat), sentence, cover=el(".cover", shown, beside))

    def _look_on(self) -> list[Scene]:
        if self._face_up:
            del self._unseen[0]
        self._face_up = bool(self._unseen)
        # A card is seen only once, so an impatient second press must not be able to put it away.
        return [replace(self._looking(gain, held=True), pause=900, essential=True) for gain in self._unseen[:1]]


def _news(event: Event) -> Node | None:
    """A little picture of an event that the whole table should notice."""
    card = el(".coins", el("span", panels.card_back(), style="--n:0"))
    match event:
        case Discarded(seat):
            return el(".payment.moving", el(".hands", art(pawn(seat)), card, art(HEDGEHOG, 124, 104)))
        case Stole(seat, victim):
            return el(".payment.moving", el(".hands", art(pawn(victim)), card, art(pawn(seat))), key=victim)
        case SoldOut(food=food):
            return el("p.tally", art(FOODS[food]), "0")
        case Finished():
            return el("p.tally", art(BASKET), _("To the checkout!"))
    return None
