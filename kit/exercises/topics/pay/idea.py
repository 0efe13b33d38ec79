"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.games.marrakech.purse import Purse
from kit.locales import _
from kit.pictures.marrakech.coins import one_purse, paying
from kit.pictures.maths.bars import Bar, Part, bar_model
from kit.pictures.maths.diagram import in_symbols


def prediction() -> Exercise:
    purse = Purse(2, 7)
    options = _("The 2 gold"), _("The 7 silver"), _("The same")
    seen = Remark(_("The gold make 10. The silver make only 7."), one_purse(purse, "5 + 5 > 7"))
    return predicting(_("Which coins are worth more?"), one_purse(purse), options, 0, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("The fine is 13. You pay three 5s."), paying(13, Purse(), Purse(3), covered=13)),
        Remark(
            _("The price and the change make {paid}.").format(paid=15),
            bar_model(Bar([Part(13, 13), Part(2, "?")], total=15)).picture(),
        ),
        Remark(_("A test asks for the change. Subtract the price."), in_symbols("15 − 13 = 2").picture()),
    )
