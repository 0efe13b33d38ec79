"""Setting up any position of Marrakech, by taps or from text."""

from collections.abc import Callable
from functools import partial

from kit.games.errors import MalformedInput, quoted
from kit.games.inputs import plain
from kit.games.marrakech import Board, Game
from kit.games.marrakech.board import Colour
from kit.games.marrakech.grid import SQUARES, Pose, Square
from kit.locales import _
from kit.pictures.figures import assam, pawn
from kit.pictures.market import FULL_MARKET
from kit.pictures.rugs import colour_name
from kit.widgets.activity import Page
from kit.widgets.layout import fieldset, say, spot, stepper, table
from kit.widgets.marrakech.panels import rug_art
from kit.widgets.rug_laying import RugLaying
from kit.widgets.view import Action, Content, Node, Scene, art, button, el

_ASSAM, _LIFT = "assam", "lift"


class Editor:
    def __init__(self, game: Game, names: list[str], page: Page, play: Callable[[Game], None], close: Action) -> None:
        self._usual, self._names, self._page, self._play, self._close = game, names, page, play, close
        self._board, self._assam = game.board, game.assam
        self._rugs = self._most_rugs = len(game.state.rugs[0])
        self._tool: str = Colour.RED
        self._laying = RugLaying(FULL_MARKET, self._lay)

    def scene(self) -> Scene:
        picture = FULL_MARKET.picture(self._board, self._assam)
        if isinstance(self._tool, Colour):
            how = self._laying.how()
            picture, spots = self._laying.offer(picture, self._tool, self._board.open_places(), anywhere=True)
        else:
            is_assam = self._tool == _ASSAM
            how = _("Tap a square for Assam. Tap him again to turn him.") if is_assam else _("Tap a rug to lift it.")
            spots = [
                spot(picture, FULL_MARKET.centre(square), square, partial(self._tap, square)) for square in SQUARES
            ]
        state = self._usual.state
        colours = sorted(colour for seat in state.seats for colour in state.colours(seat))
        tools = (
            *(self._choice(colour, colour_name(colour), rug_art(colour)) for colour in Colour if colour in colours),
            self._choice(_ASSAM, _("Assam"), art(assam(0))),
            self._choice(_LIFT, _("Lift"), el("b", "×", aria_hidden="true")),
        )
        purses = (
            el(
                "label.name",
                art(pawn(seat)),
                el(
                    "input",
                    name=f"money-{seat}",
                    value=self._typed_money(seat),
                    inputmode="numeric",
                    maxlength=6,
                    aria_label=_("{name}'s dirhams").format(name=name),
                ),
            )
            for seat, name in enumerate(self._names)
        )
        text = el(
            "textarea", name="board", value=self._board.to_text(), rows=7, spellcheck="false", key=self._board.to_text()
        )
        extras = (
            fieldset(_("Dirhams"), el(".row", purses)),
            stepper(
                _("Rugs left for each"), self._rugs, range(1, self._most_rugs + 1), partial(setattr, self, "_rugs")
            ),
            el(
                ".row",
                button(_("Back"), self._close),
                button(_("Play from here"), self._finish, "main", data_first=False),
            ),
            el(
                "details.house",
                el("summary", _("The board as text")),
                el("label.code", _("A dot is a bare square, and a name such as r1 is half of a rug."), text),
                button(_("Use this text"), self._read_text, "quiet"),
            ),
        )
        return table(picture, say(how), el(".palette", tools), extras, over=spots, look="editor")

    def _choice(self, tool: str, label: str, picture: Content) -> Node:
        return button(label, partial(self._take, tool), "option", picture, aria_pressed=str(tool == self._tool).lower())

    def _take(self, tool: str) -> None:
        self._tool = tool
        self._laying.cancel()

    def _lay(self, first: Square, second: Square) -> None:
        self._board = self._board.with_rug(Colour(self._tool), first, second)

    def _tap(self, square: Square) -> None:
        if self._tool == _ASSAM:
            self._assam = Pose(square, self._assam.facing.turned(square == self._assam.square))
        elif self._board.rug(square):
            self._board = self._board.without(square)

    def _typed_money(self, seat: int) -> str:
        return self._page.typed.get(f"money-{seat}", str(self._usual.money[seat]))

    def _read_text(self) -> None:
        self._board = Board.from_text(self._page.typed.get("board", self._board.to_text()))
        self._laying.cancel()

    def _finish(self) -> None:
        self._read_text()
        money = [plain(self._typed_money(seat)[:20]).strip() for seat in range(self._usual.players)]
        for typed in (typed for typed in money if not typed.isdecimal()):
            raise MalformedInput(_("{value} is not a whole number.").format(value=quoted(typed)))
        players, seed = self._usual.players, self._usual.seed
        self._play(
            Game(players, seed, board=self._board, assam=self._assam, money=list(map(int, money)), rugs=self._rugs)
        )
