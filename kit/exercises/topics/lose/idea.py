"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, more_same_less, predicting
from kit.locales import _
from kit.pictures.amart.stacks import one_stack
from kit.pictures.maths.diagram import in_symbols, machine


def prediction() -> Exercise:
    cards = [9, 7, -4]
    seen = Remark(_("The 4 that it took comes back."), one_stack(cards, 16, "12 + 4 = 16", struck=[2]))
    prompt = _("The hedgehog eats your top card. What happens to your total?")
    return predicting(prompt, one_stack(cards, 12), more_same_less(), 2, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("You have 23. Then you lose your 7."), one_stack([10, 6, 7], 23, marked=[2])),
        Remark(_("The arrow back undoes the arrow forward."), machine(["?", 23], ["+7"], ["−7"]).picture()),
        Remark(_("A test calls undoing the inverse."), in_symbols("? + 7 = 23", "23 − 7 = 16").picture()),
    )
