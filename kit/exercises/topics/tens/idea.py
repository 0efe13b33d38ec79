"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, more_same_less, predicting
from kit.locales import _
from kit.pictures.amart.counter import laid_out, sum_line
from kit.pictures.maths.diagram import bonded, in_symbols
from kit.pictures.maths.ten_frames import ten_frames

_CARDS = [7, 5, 3]


def prediction() -> Exercise:
    seen = Remark(_("Both orders make 15."), laid_out(_CARDS, sum_line(_CARDS), sum_line([7, 3, 5])))
    prompt = _("The 5 and the 3 swap places. What happens to the total?")
    return predicting(prompt, laid_out(_CARDS), more_same_less(), 1, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("The cards 7 and 3 fill a frame."), ten_frames(_CARDS, [[7, 3], [5]])),
        Remark(_("Join the two numbers that make 10."), bonded(_CARDS, 0, 2).picture()),
        Remark(_("A test calls the total the sum."), in_symbols("7 + 5 + 3", "= 10 + 5", "= 15").picture()),
    )
