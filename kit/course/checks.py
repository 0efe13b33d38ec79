"""The check before a unit, and the matching one after it."""

from functools import cache

from kit.core.chance import Chance
from kit.course.lessons import Course
from kit.course.units import units
from kit.exercises.dealer import Dealer
from kit.exercises.quizzes import Generated
from kit.locales import _

LEVELS = 1, 2
"""Each lesson has a question at each."""


def title(unit: str, *, is_after: bool) -> str:
    text = _("Check after: {unit}") if is_after else _("Check before: {unit}")
    return text.format(unit=units()[unit].title if unit in units() else unit)


@cache
def skills(unit: str) -> dict[str, str]:
    """By lesson, its skill with no game in it: before a unit, a child knows no rules."""
    course = Course.read()
    return {
        name: next(skill for skill in course.lessons[name].skills if skill.endswith(".plain"))
        for name in course.paths[unit]
    }


def questions(unit: str, *, is_after: bool) -> list[Generated]:
    """They are the same on screen and on paper, and practice never deals them. The easy ones come first."""
    return [pair[is_after] for pair in _pairs(unit)]


@cache
def _pairs(unit: str) -> list[tuple[Generated, Generated]]:
    dealer = Dealer(Chance(0, "check", unit), for_ticket=True)

    def pair(skill: str, level: int) -> tuple[Generated, Generated]:
        before = dealer.deal(skill, level)
        after = dealer.deal_like(before)
        return Generated(skill, level, before.seed), Generated(skill, level, after.seed)

    return [pair(skill, level) for level in LEVELS for skill in skills(unit).values()]
