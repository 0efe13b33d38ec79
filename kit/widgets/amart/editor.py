"""Setting up any hands of A-Mart, and where the pawns stand."""

from collections.abc import Callable
from functools import partial

from kit.games.amart import Game
from kit.games.amart.cards import read_faces
from kit.games.errors import MalformedInput
from kit.locales import _
from kit.pictures.figures import pawn
from kit.pictures.supermarket import Supermarket
from kit.widgets.activity import Page
from kit.widgets.amart.options import words_in
from kit.widgets.layout import say, slider, table
from kit.widgets.view import Action, Node, Scene, art, button, el


class Editor:
    def __init__(self, game: Game, names: list[str], page: Page, play: Callable[[Game], None], close: Action) -> None:
        self._usual, self._names, self._page, self._play, self._close = game, names, page, play, close
        self._shop = Supermarket(game.track.at(game.level))
        self._positions = game.positions

    def scene(self) -> Scene:
        buttons = button(_("Back"), self._close), el("button.button.main", _("Play from here"), type="submit")
        form = el("form.form", map(self._hand, range(len(self._names))), el(".row", buttons), action=self._finish)
        sentence = say(_("Type each player's cards, top card last. Slide to move a pawn."))
        return table(self._shop.picture(self._positions), sentence, form, look="editor")

    def _hand(self, seat: int) -> Node:
        name, position = self._names[seat], self._positions[seat]
        cards = el(
            "input",
            name=f"cards-{seat}",
            value=self._page.typed.get(f"cards-{seat}", ""),
            placeholder="7 −3 x2",
            aria_label=_("{name}'s cards").format(name=name),
            autocomplete="off",
            autocapitalize="off",
            data_first=True,
        )
        place = slider(
            f"square-{seat}",
            _("{name}'s square").format(name=name),
            position,
            len(self._usual.track.squares),
            partial(self._slide, seat),
            self._shop.square_words(position),
        )
        return el(".name", art(pawn(seat)), cards, place, key=seat)

    def _slide(self, seat: int) -> None:
        self._positions[seat] = self._page.slid(f"square-{seat}", len(self._usual.track.squares))

    def _finish(self) -> None:
        stacks = []
        for seat, name in enumerate(self._names):
            try:
                stacks.append(read_faces(words_in(self._page.typed.get(f"cards-{seat}", ""))))
            except MalformedInput as error:
                raise MalformedInput(f"{name}: {error}") from None
        usual = self._usual
        self._play(
            Game(
                usual.players,
                usual.level,
                usual.seed,
                track=usual.track,
                cards=usual.cards,
                penalties=usual.penalties,
                stacks=stacks,
                positions=self._positions,
            )
        )
