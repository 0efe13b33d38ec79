"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.locales import _, times
from kit.pictures.maths import plot
from kit.pictures.maths.measured import measured_rectangle
from kit.pictures.maths.squared import (
    SAND,
    in_two_units,
)


def prediction() -> Exercise:
    options = [6, 12, 48]
    seen = Remark(
        _("Bigger squares cover more, so fewer are needed."),
        in_two_units(3, 2, 2, small=True, big=True).picture("24 ÷ 4 = 6"),
    )
    prompt = _("This rug is 24 small squares. How many big blue squares is it?")
    return predicting(prompt, in_two_units(3, 2, 2, small=True).picture(), options, 0, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(
            _("Each square of this toy rug is 1 cm by 1 cm."),
            measured_rectangle(5, 3, "cm", colour=plot.RED, clearness=1).on(SAND).picture(),
        ),
        Remark(_("Such a square is 1 cm²: one square centimetre."), measured_rectangle(1, 1, "cm").picture("1 cm²")),
        Remark(
            _("A test wants the number and its unit."),
            measured_rectangle(5, 3, "cm").picture(f"{times(3, 5)} = 15 cm²"),
        ),
    )
