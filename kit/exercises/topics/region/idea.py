"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, area_is, predicting
from kit.exercises.topics.boards import CORNER, with_rugs
from kit.games.marrakech.board import Colour
from kit.games.marrakech.grid import Square
from kit.games.marrakech.patch import (
    patch_of,
    pieces_of,
)
from kit.locales import _
from kit.pictures.maths import plot
from kit.pictures.maths.squared import (
    inset,
    shaded,
)

_RUGS = "A2 B2", "A3 B3", "C4 D4"


def prediction() -> Exercise:
    board, start = with_rugs(*_RUGS), Square("A2")
    closed = CORNER.closed_corners(board.corner_touches(board.spread(start)))
    seen = Remark(_("The fine can't get through a corner."), CORNER.counted(board, board.spread(start)).plus(*closed))
    return predicting(_("Assam stops on the star. What is the fine?"), CORNER.starred(board, start), [2, 4, 6], 1, seen)


def three_ways() -> ThreeWays:
    board = with_rugs(*_RUGS)
    patch = inset(patch_of(board.squares(Colour.RED)))
    largest = pieces_of(patch)[0]
    return ThreeWays(
        Remark(_("The fine is for one region only."), CORNER.counted(board, board.spread("A2"))),
        Remark(_("These are two shapes. They meet at one point."), shaded(patch).picture()),
        Remark(
            _("A test asks for the area of one shape."),
            shaded(patch, *plot.numbered_cells(largest)).picture(area_is(len(largest))),
        ),
    )
