"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, more_same_less, predicting
from kit.locales import _, times
from kit.pictures.amart.counter import sum_text
from kit.pictures.maths.arrays import array, dealt_cards, equal_cards
from kit.pictures.maths.diagram import in_symbols


def prediction() -> Exercise:
    seen = Remark(_("Both make 21. The dots are only turned round."), equal_cards(7, 3).picture("3 × 7 = 7 × 3"))
    prompt = _("You swap three 7s for seven 3s. What happens to your total?")
    return predicting(prompt, equal_cards(3, 7).picture(), more_same_less(), 1, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("You picked up the same card four times."), dealt_cards(4, 6).picture(sum_text([6] * 4))),
        Remark(_("Equal groups line up as an array."), array(4, 6).picture()),
        Remark(
            _("A test asks for the product. Dividing undoes it."),
            in_symbols(f"{times(4, 6)} = 24", "24 ÷ 4 = 6").picture(),
        ),
    )
