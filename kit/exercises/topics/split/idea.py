"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, more_same_less, predicting
from kit.exercises.topics.hands import doubles_of
from kit.locales import _, times
from kit.pictures.amart.counter import laid_out
from kit.pictures.maths.arrays import boxes, long_rug
from kit.pictures.maths.diagram import in_symbols


def prediction() -> Exercise:
    seen = Remark(
        _("The cut moves, but both parts still make 84."), long_rug(6, 14, 10, [60, 24]).picture("60 + 24 = 84")
    )
    prompt = _("The cut slides to the right. What happens to the total?")
    return predicting(prompt, long_rug(6, 14, 7, [42, 42]).picture("42 + 42 = 84"), more_same_less(), 1, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("Two Doubles act on the 10, and on the 3."), laid_out([10, 3, *doubles_of(2)], "40 + 12 = 52")),
        Remark(_("Each part has a box of its own."), boxes(4, 10, 3, [40, 12]).picture()),
        Remark(
            _("A test gives just the product. You make the cut."),
            in_symbols(times(4, 13), f"= {times(4, 10)} + {times(4, 3)}", "= 52").picture(),
        ),
    )
