"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, more_same_less, predicting
from kit.locales import _
from kit.pictures.amart.counter import laid_out, sum_line
from kit.pictures.maths.diagram import in_symbols, jumps
from kit.pictures.maths.number_line import open_line


def prediction() -> Exercise:
    cards = [8, 6, -5]
    seen = Remark(
        _("It comes off the whole total, early or late."), laid_out(cards, sum_line(cards), sum_line([8, -5, 6]))
    )
    prompt = _("The minus card comes sooner. What happens to the total?")
    return predicting(prompt, laid_out(cards), more_same_less(), 1, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("Your basket has 32. A minus card takes 5."), open_line(32, [-5])),
        Remark(_("Cut the jump in two at the ten."), jumps(32, [-2, -3], 2).picture()),
        Remark(_("A test says: subtract 5 from 32."), in_symbols("32 − 5", "= 30 − 3", "= 27").picture()),
    )
