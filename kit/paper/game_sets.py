"""Both games to print, cut out and play."""

from collections.abc import Iterator, Sequence
from itertools import islice

from kit.games.amart.cards import DEFAULT_FACES, Card, Food
from kit.games.amart.game import PLAYERS as SHOPPERS
from kit.games.amart.till import DEFAULT_PENALTIES, EXACT_BONUS, FINISH_BONUS
from kit.games.amart.track import DEFAULT_TRACK
from kit.games.marrakech.board import Board, Colour
from kit.games.marrakech.game import DIE
from kit.locales import _
from kit.paper.document import document
from kit.pictures import tokens
from kit.pictures.amart.foods import FOODS
from kit.pictures.amart.supermarket import Supermarket
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import INK, Path, Shape, Shapes, at, box, polyline
from kit.pictures.figures import assam, pawn
from kit.pictures.marrakech.market import FULL_MARKET
from kit.pictures.marrakech.rugs import whole_rug

# Every page is as wide as the Marrakech board, so that its rugs come out at its scale.
_WIDTH, _HEIGHT = FULL_MARKET.side, 1090
_CUT = "#cccccc"
_RUGS = {Colour.RED: 15, Colour.BLUE: 15, Colour.YELLOW: 15, Colour.PURPLE: 12}
_COINS_OF_EACH = 20
_Page = tuple[str, Picture]


def _cut_outs(title: str, pieces: Sequence[Shapes], width: float, height: float, scale: float = 1) -> Iterator[_Page]:
    across, down = int(_WIDTH // width), int(_HEIGHT // height)
    waiting = iter(pieces)
    while batch := list(islice(waiting, across * down)):
        yield title, _page(_grid(batch, width, height, scale), title)


def _grid(pieces: Sequence[Shapes], width: float, height: float, scale: float = 1) -> Iterator[Shape]:
    across = int(_WIDTH // width)
    for place, piece in enumerate(pieces):
        x, y = (_WIDTH - across * width) / 2 + width * (place % across), 2 + height * (place // across)
        yield Path(box(x, y, width, height), stroke=_CUT, width=1)
        yield at(piece, x + width / 2, y + height / 2, scale)


def _page(shapes: Iterator[Shape] | Shapes, title: str, height: float = _HEIGHT + 4) -> Picture:
    return Picture(_WIDTH, height, (), tuple(shapes), description=title)


def _die_net(faces: Sequence[int], top: float, *, slippers: bool) -> Iterator[Shape]:
    """A cross of six squares, with tabs for glue."""
    side, left = 120, 190
    for (column, row), face in zip([(0, 1), (1, 1), (1, 0), (1, 2), (2, 1), (3, 1)], faces, strict=True):
        yield Path(box(left + side * column, top + side * row, side, side), stroke=INK, width=2)
        yield at(tokens.die(face, slippers=slippers), left + side * (column + 0.5), top + side * (row + 0.5))
    tab = [Path(polyline([(-60, -60), (-42, -84), (42, -84), (60, -60)]), stroke=INK, width=2)]
    for column, row, turn in [(0, 1, 0), (0, 1, 180), (2, 1, 0), (2, 1, 180), (3, 1, 0), (3, 1, 180), (3, 1, 90)]:
        yield at(tab, left + side * (column + 0.5), top + side * (row + 0.5), turn=turn)


def _amart() -> tuple[str, list[str], list[_Page]]:
    rules = [
        _("For 2 to 5 players. Shuffle each food's 15 cards into a face-down pile by its sign. Start on WELCOME."),
        _("Take turns clockwise. Roll, move and take that food's top card. Of two or three foods, choose one."),
        _("With the flag-waving guide, take both foods. With the hedgehog, lose your top card, then take all."),
        _("If you stop with other pawns, steal the top card of each before you take your food."),
        _("An empty pile gives nothing, and can't be chosen. If you have no cards, you lose none."),
        _("Look at a new card just once, then put it face down on your stack."),
        _("The first to reach GOOD BYE gets {bonus} points, and the game ends for everyone.").format(
            bonus=FINISH_BONUS
        ),
        _("You need no exact roll to reach GOOD BYE. Nobody steals there, or on WELCOME."),
        _("Each player says the sum of their number cards, and their left neighbour counts them."),
        _("Being 1, 2, 3, 4, or 5 or more out costs {penalties}. Being exact earns {bonus}.").format(
            penalties=", ".join(map(str, DEFAULT_PENALTIES)), bonus=EXACT_BONUS
        ),
        _("Take the penalty from the sum, double that for each Double, then add any bonus. The highest score wins."),
        _("Players with the same top score share the win."),
        _("Beginners leave out the minus cards, the Doubles, the guide and the hedgehog."),
    ]
    cards = [tokens.card(Card(food, face)) for food in Food for face in DEFAULT_FACES]
    pawns = _grid([*map(pawn, range(SHOPPERS[-1])), *FOODS.values()], 72, 90, 0.68)
    pieces = _("Pawns, signs for the piles, and die")
    return (
        _("A-Mart"),
        rules,
        [
            (pieces, _page((*pawns, *_die_net((1, 2, 3, 4, 6, 5), 130, slippers=False)), pieces, 540)),
            (_("The shop"), Supermarket(DEFAULT_TRACK, upright=True).picture([])),
            *_cut_outs(_("Cards: print on card, so that they don't show through"), cards, 124, 180),
        ],
    )


def _marrakech() -> tuple[str, list[str], list[_Page]]:
    rules = [
        _("For 2 to 4 players. Each takes five coins of 5 and five of 1. Assam starts on D4, facing up."),
        _("Three players take 15 rugs each, and four take 12. Two players shuffle 12 each of two colours."),
        _("Take turns clockwise. Turn Assam a quarter either way or not at all. Roll, and walk him that many squares."),
        _("At the edge, follow the arc back on. The arc is not a step."),
        _(
            "If he stops on a rival's rug, pay that rival 1 for Assam's square, and 1 for each square of that colour "
            "that is joined to it edge to edge. Corners don't join."
        ),
        _("Lay a rug edge to edge with his square, never under him. It may not cover both halves of one rug."),
        _("If you can't pay in full, pay what you have. You are out and can't win, and your rugs cost nothing."),
        _("After the last rug, add your dirhams and your squares that show. The highest score wins."),
        _("A tie goes to more dirhams, and is otherwise shared. If only one player is left, they win at once."),
    ]
    rugs = [whole_rug(colour) for colour, count in _RUGS.items() for _rug in range(count)]
    coins = [tokens.coin(value) for value in (5, 1) for _coin in range(_COINS_OF_EACH)]
    pieces = _("Assam and die")
    figure = _grid([(at(assam(0), 0, 16),)], 100, 100, 0.78)
    return (
        _("Marrakech"),
        rules,
        [
            (pieces, _page((*figure, *_die_net(DIE, 150, slippers=True)), pieces, 520)),
            (_("The market"), FULL_MARKET.picture(Board())),
            *_cut_outs(_("Rugs: red is grey, blue striped, yellow dotted and purple checked"), rugs, 200, 100),
            *_cut_outs(_("Coins"), coins, 120, 120, 1.15),
        ],
    )


def game_set(game: str) -> str:
    title, rules, pages = {"amart": _amart, "marrakech": _marrakech}[game]()
    return document("game.html", title, rules=rules, pages=pages)
