"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, area_is, predicting
from kit.exercises.topics.boards import CORNER, with_rugs
from kit.games.marrakech.board import Colour
from kit.games.marrakech.grid import Square
from kit.games.marrakech.patch import (
    patch_of,
)
from kit.locales import _
from kit.pictures.maths import plot
from kit.pictures.maths.squared import (
    inset,
    shaded,
)


def prediction() -> Exercise:
    before, after = with_rugs("B2 C2", "C3 D3"), with_rugs("B2 C2", "C3 D3", "C2 C3")
    seen = Remark(
        _("Three rugs, but still just 4 squares."), CORNER.counted(after, after.squares(Colour.RED), dim=False)
    )
    planned = CORNER.picture(before, marks=CORNER.lit([Square("C2"), Square("C3")], dim=False))
    prompt = _("A third red rug goes in the frame. How many red squares then?")
    return predicting(prompt, planned, [4, 5, 6], 0, seen)


def three_ways() -> ThreeWays:
    board = with_rugs("B2 C2", "B3 B4", "C3 D3", "D2 D3")
    red = board.squares(Colour.RED)
    patch = inset(patch_of(red))
    return ThreeWays(
        Remark(_("You score the red squares that show."), CORNER.counted(board, red, dim=False)),
        Remark(_("On paper, those squares make a shape."), shaded(patch, *plot.numbered_cells(patch)).picture()),
        Remark(_("A test asks for the area of the shape."), shaded(patch).picture(area_is(len(patch)))),
    )
