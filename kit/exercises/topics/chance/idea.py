"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.games.marrakech.game import DIE
from kit.locales import _, in_a_row, times
from kit.pictures.amart.counter import FLOOR, MIDDLE, sum_line
from kit.pictures.drawing.shapes import at
from kit.pictures.maths.diagram import Diagram, in_symbols
from kit.pictures.maths.spinner import spinner
from kit.pictures.tokens import die


def _faces() -> Diagram:
    shapes = tuple(
        at(die(face, slippers=True), MIDDLE + 118 * (place - 2.5), 230, 1.1) for place, face in enumerate(DIE)
    )
    return Diagram(shapes, _("The die's faces: {faces}.").format(faces=in_a_row(map(str, DIE))), FLOOR)


def prediction() -> Exercise:
    seen = Remark(_("A 2 is on two of the six faces: 20 in 60."), spinner(DIE, 2).picture(f"{times(2, 10)} = 20"))
    return predicting(_("In 60 rolls, about how many will be a 2?"), _faces().picture(), [10, 15, 20], 2, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("Assam's die has six faces, but four numbers."), _faces().picture()),
        Remark(_("A spinner with six equal parts does the same job."), spinner(DIE, 2).picture("2/6")),
        Remark(
            _("A test asks for the mean: the sum, shared out."),
            in_symbols(sum_line(DIE), f"{sum(DIE)} ÷ 6 = {sum(DIE) / 6}").picture(),
        ),
    )
