"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.exercises.topics.boards import CORNER, with_rugs
from kit.games.marrakech.board import Colour
from kit.games.marrakech.patch import (
    rectangle,
)
from kit.locales import _, times
from kit.pictures.maths import plot
from kit.pictures.maths.measured import measured_rectangle
from kit.pictures.maths.squared import (
    squared,
)


def prediction() -> Exercise:
    seen = Remark(
        _("Four of the small one fit inside."),
        squared(
            8,
            6,
            [*plot.cloth(rectangle(1, 1, 6, 4)), *plot.cloth(rectangle(1, 1, 3, 2), plot.BLUE)],
            plot.rows_in_words(rectangle(1, 1, 6, 4)),
        ).picture(f"{times(4, 6)} = 24"),
    )
    small = rectangle(1, 1, 3, 2)
    prompt = _("Both sides of this rectangle are doubled. What is the new area?")
    return predicting(
        prompt,
        squared(8, 6, plot.cloth(small, plot.BLUE), plot.rows_in_words(small)).picture(f"{times(2, 3)} = 6"),
        [10, 12, 24],
        2,
        seen,
    )


def three_ways() -> ThreeWays:
    board = with_rugs(*(f"{left}{row} {right}{row}" for row in "234" for left, right in ("AB", "CD")))
    return ThreeWays(
        Remark(
            _("These rugs make 3 rows of 4 squares."),
            CORNER.picture(board, marks=[CORNER.ruled(board.squares(Colour.RED))]),
        ),
        Remark(_("The two sides tell you the rows."), measured_rectangle(4, 3, clearness=1).picture()),
        Remark(
            _("A test gives just the length and the width."), measured_rectangle(4, 3).picture(f"{times(3, 4)} = 12")
        ),
    )
