"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, more_same_less, predicting
from kit.games.marrakech.patch import (
    Patch,
    fence,
    rectangle,
)
from kit.locales import _
from kit.pictures.amart.counter import sum_line
from kit.pictures.drawing.shapes import Shape
from kit.pictures.maths import plot
from kit.pictures.maths.diagram import Diagram
from kit.pictures.maths.measured import measured, measured_rectangle
from kit.pictures.maths.squared import (
    squared,
)


def _fenced(patch: Patch, *marks: Shape) -> Diagram:
    return squared(5, 4, [*plot.cloth(patch), *plot.railings(patch), *marks], plot.rows_in_words(patch), is_plain=False)


def prediction() -> Exercise:
    whole = rectangle(1, 1, 3, 2)
    bitten = whole - {(3, 1)}
    seen = Remark(
        _("The area is smaller, but the fence is still 10."),
        _fenced(bitten, *plot.numbered_edges(fence(bitten))).picture(),
    )
    prompt = _("A corner square is taken away. What happens to the fence?")
    return predicting(prompt, _fenced(whole, *plot.labels([(3, 1)], "×")).picture(), more_same_less(), 1, seen)


def three_ways() -> ThreeWays:
    patch = rectangle(1, 1, 3, 2)
    return ThreeWays(
        Remark(
            _("The fine is 6. The fence has 10 edges."), _fenced(patch, *plot.numbered_edges(fence(patch))).picture()
        ),
        Remark(
            _("Add the lengths of all four sides."),
            measured([(0, 0), (3, 0), (3, 2), (0, 2)], ["3", "2"] * 2).picture(sum_line([3, 2] * 2)),
        ),
        Remark(
            _("In a test, perimeter is in cm and area in cm²."),
            measured_rectangle(3, 2, "cm", note="6 cm²").picture(f"{sum_line([3, 2] * 2)} cm"),
        ),
    )
