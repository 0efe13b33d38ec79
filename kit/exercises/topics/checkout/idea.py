"""A prediction that raises the idea, and one case of it in three ways."""

from kit.exercises.exercise import Exercise, Remark
from kit.exercises.ideas import ThreeWays, predicting
from kit.exercises.topics.hands import doubles_of
from kit.games.amart import checkout
from kit.games.amart.till import Receipt
from kit.locales import _, times
from kit.pictures.amart.receipts import receipt
from kit.pictures.maths.arrays import boxes
from kit.pictures.maths.diagram import in_symbols


def _bill(doubles: int) -> Receipt:
    return checkout([10, 10, 9, 9, *doubles_of(doubles)], 39)


def prediction() -> Exercise:
    seen = Remark(
        _("The penalty is doubled twice, like all the rest."),
        receipt(_bill(2), f"{times(4, 10)} = 40", marked="penalty", joined=True),
    )
    prompt = _("You have two Doubles, and a penalty of 10. What does it really cost you?")
    return predicting(prompt, receipt(_bill(2), rows=1), [10, 20, 40], 2, seen)


def three_ways() -> ThreeWays:
    return ThreeWays(
        Remark(_("Two Doubles make four copies of the receipt."), receipt(_bill(2))),
        Remark(_("The piece that is cut off is 4 high too."), boxes(4, 38, -10, ["?", 40]).picture()),
        Remark(
            _("A test says: multiply out the brackets."),
            in_symbols(times(4, "(38 − 10)"), "= 152 − 40", "= 112").picture(),
        ),
    )
