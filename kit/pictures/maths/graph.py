"""Squares as dots, with a link wherever two share an edge."""

from collections.abc import Sequence

from kit.games.marrakech.board import Board, Colour
from kit.games.marrakech.grid import Square
from kit.locales import _
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import GOLD, INK, PAPER, Circle, Path, Shapes, Text, at, box, polyline
from kit.pictures.marrakech.market import Market

_PIECE_COLOURS = (PAPER, GOLD, "#9fe3dc", "#ffc7b8")


def graph(market: Market, regions: Sequence[Sequence[Square]], *, named: bool = False) -> Shapes:
    """Each of `regions` has a colour of its own."""
    links = " ".join(
        polyline([market.centre(square), market.centre(near)])
        for region in regions
        for square in region
        for near in square.neighbours
        if near in region and square < near
    )
    shapes: list[Path | Circle | Text] = [Path(links, None, PAPER, 18), Path(links, None, INK, 10)] if links else []
    for place, region in enumerate(regions):
        for square in region:
            x, y = market.centre(square)
            shapes.append(Circle(x, y, 33 if named else 22, _PIECE_COLOURS[place % len(_PIECE_COLOURS)], INK, 6))
            shapes += [Text(x, y, square, 32)] * named
    return tuple(shapes)


def beside_its_graph(market: Market, board: Board, colour: Colour, scale: float) -> Picture:
    regions, side = board.regions(colour), market.side
    dots = at(graph(market, regions, named=scale > 0.7), side, side * (1 - scale) / 2, scale)
    words = _("Beside it, each red square is a dot. Links join the dots of a region.")
    return market.picture(board).beside(
        side * scale, [Path(box(side, 0, side * scale, side), "#e3f2ec")], [dots], words
    )
