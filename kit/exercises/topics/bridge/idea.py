"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.exercises.topics.boards import CORNER, with_rugs
from kit.games.marrakech.board import Colour
from kit.games.marrakech.grid import Square
from kit.games.marrakech.patch import (
    patch_of,
)
from kit.locales import _
from kit.pictures.maths.graph import network_of


def prediction() -> Exercise:
    ring, cut = with_rugs("B2 C2", "D2 D3", "C4 D4", "B3 B4"), (Square("C1"), Square("C2"))
    after = ring.with_rug(Colour.BLUE, *cut)
    seen = Remark(_("It is still one region. There is another way round."), CORNER.counted(after, after.spread("B2")))
    prompt = _("A blue rug goes in the frame. How many red regions are left?")
    return predicting(prompt, CORNER.picture(ring, marks=CORNER.lit(cut, dim=False)), [1, 2, 3], 0, seen)


def three_ways() -> ThreeWays:
    board = with_rugs("A2 B2", "A3 B3", "C2 D2", "E2 E3")
    patch = patch_of(board.squares(Colour.RED))
    return ThreeWays(
        Remark(_("The star is on a bridge."), CORNER.starred(board, Square("C2"))),
        Remark(_("Squares become dots, and shared edges become links."), network_of(patch).picture()),
        Remark(_("A test asks: is the network still connected without C?"), network_of(patch, "C").picture()),
    )
