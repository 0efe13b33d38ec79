"""What the skills about joining and cutting regions have in common."""

from collections.abc import Sequence

from kit.exercises.topics.boards import MARKET
from kit.games.marrakech.board import Board, Colour
from kit.games.marrakech.grid import Place, Square
from kit.locales import _, in_a_row
from kit.pictures.drawing.picture import Picture
from kit.pictures.maths.graph import graph


def pieces(board: Board, region: Sequence[Square], colour: Colour) -> list[list[Square]]:
    """What is left of `region` on `board`, largest piece first."""
    return sorted((piece for piece in board.regions(colour) if piece[0] in region), key=len, reverse=True)


def rival_of(colour: Colour) -> Colour:
    return Colour.RED if colour is Colour.BLUE else Colour.BLUE


def planned(board: Board, colour: Colour, place: Place) -> Picture:
    """`board` with the ghost of a rug on `place`."""
    marks = MARKET.cleared(place), MARKET.rug(colour, *place, opacity=0.55), *MARKET.lit(place, dim=False)
    return MARKET.picture(board, marks=marks).told(
        _("A new rug goes on {first} and {second}.").format(first=place[0], second=place[1])
    )


def linked(board: Board, regions: Sequence[Sequence[Square]]) -> Picture:
    """`board` with `regions` as dots and links."""
    shade = MARKET.shade([square for region in regions for square in region])
    words = (_("Joined: {squares}.").format(squares=in_a_row(region)) for region in regions)
    return MARKET.picture(board, marks=(shade, *graph(MARKET, regions))).told(" ".join(words))
