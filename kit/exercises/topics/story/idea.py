"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.exercises.topics.story.builders import Stories, shoppers
from kit.locales import _
from kit.pictures.amart.counter import laid_out
from kit.pictures.amart.stacks import shoppers as at_the_till
from kit.pictures.maths.diagram import Diagram, in_symbols


def prediction() -> Exercise:
    options = _("Fewer than 12"), _("More than 12")
    seen = Remark(_("Red has more. So Blue has fewer: 7."), _bars().picture("12 − 5 = 7"))
    prompt = _("Red has 12, which is 5 more than Blue. How many has Blue?")
    return predicting(prompt, laid_out([12, 5]), options, 0, seen)


def _bars() -> Diagram:
    return Stories(shoppers(), 12, 5).more_than_whom().model


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("You are Red. You lead Blue by 5."), at_the_till([12, 7], [None, None])),
        Remark(_("Whoever has more gets the longer bar."), _bars().picture()),
        Remark(_("A test calls the lead the difference."), in_symbols("? + 5 = 12", "12 − 5 = 7").picture()),
    )
