"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.exercises.topics.boards import CORNER
from kit.exercises.topics.walk.builders import turning
from kit.games.marrakech.board import Board
from kit.games.marrakech.grid import Facing, Pose, Square
from kit.locales import _, in_a_row
from kit.pictures.maths.lettered import arrow_grid

_START = Pose(Square("C2"), Facing.S)


def prediction() -> Exercise:
    options = [_("Towards {column}").format(column=column) for column in "AE"]
    prompt = _("Assam turns to his left. Which way will he face?")
    return predicting(prompt, CORNER.picture(Board(), _START), options, 1, turning(CORNER, _START, "left"))


def three_ways() -> ThreeWays:
    steps = [Square("D2"), Square("E2")]
    return ThreeWays(
        Remark(
            _("Assam turns to his left, and rolls 2."),
            CORNER.picture(Board(), _START, [CORNER.label(it, str(n)) for n, it in enumerate(steps, start=1)]),
        ),
        Remark(_("An arrow shows where he is facing."), arrow_grid(_START, steps).picture()),
        Remark(
            _("A test says: a quarter turn left, then 2 forward."),
            arrow_grid(Pose(steps[-1], Facing.E)).picture(in_a_row([_START.square, *steps])),
        ),
    )
