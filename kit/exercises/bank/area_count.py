"""Count the squares of one region."""

from collections.abc import Iterator
from itertools import starmap

from kit.exercises.exercise import Exercise
from kit.exercises.regions import counting_starred, tricky_starts
from kit.games.chance import Chance
from kit.locales import _


def title() -> str:
    return _("Counting a region")


def candidates(level: int, chance: Chance) -> Iterator[Exercise]:
    return starmap(counting_starred, tricky_starts(level, chance))
