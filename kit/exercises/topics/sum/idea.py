"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.locales import _
from kit.pictures.maths.diagram import in_symbols, jumps
from kit.pictures.maths.number_line import open_line


def prediction() -> Exercise:
    options = _("Before 30"), _("On 30"), _("Past 30")
    seen = Remark(_("It takes only 3 to reach 30."), open_line(27, [8], jumps=[3, 5], known=2))
    return predicting(_("You have 27, and pick up 8. Where do you land?"), open_line(27, [8]), options, 2, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("Your basket has 27. The next card is 8."), open_line(27, [8])),
        Remark(_("Cut the jump in two at the ten."), jumps(27, [3, 5], 2).picture()),
        Remark(_("A test says: add 27 and 8."), in_symbols("27 + 8", "= 30 + 5", "= 35").picture()),
    )
