"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.exercises.topics.hands import doubles_of
from kit.locales import _
from kit.pictures.maths.diagram import in_symbols, machine
from kit.pictures.maths.doubling import doubled


def prediction() -> Exercise:
    cards = [5, *doubles_of(3)]
    seen = Remark(_("Three Doubles make 8 rows of 5."), doubled(cards, 5, 8, "5 × 2 × 2 × 2 = 40"))
    return predicting(_("What do three Doubles turn 5 into?"), doubled(cards, 5, 1), [11, 30, 40], 2, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("You have 7, and two Doubles."), doubled([7, *doubles_of(2)], 7, 4)),
        Remark(_("Each arrow doubles all that came before."), machine([7, 14, 28], ["×2"] * 2).picture()),
        Remark(_("A test says: multiply 7 by 4."), in_symbols("7 × 4", "= 7 × 2 × 2", "= 28").picture()),
    )
