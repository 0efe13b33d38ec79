"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.locales import _
from kit.pictures.maths.balance import balance
from kit.pictures.maths.bars import Bar, Part, bar_model
from kit.pictures.maths.diagram import in_symbols


def prediction() -> Exercise:
    options = _("The cards drop"), _("It stays level"), _("The basket drops")
    seen = Remark(
        _("Both sides lost the same, so they are still equal."), balance([None, 6], 9, "? = 15 − 6", struck=[1])
    )
    return predicting(
        _("You take 6 off both sides. What does the balance do?"), balance([None, 6], 15), options, 1, seen
    )


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("A hidden card and a 6 make 15."), balance([None, 6], 15)),
        Remark(_("You know the whole, and one part."), bar_model(Bar([Part(9, "?"), Part(6, 6)], total=15)).picture()),
        Remark(_("A test says: find the missing number."), in_symbols("? + 6 = 15", "? = 15 − 6", "? = 9").picture()),
    )
