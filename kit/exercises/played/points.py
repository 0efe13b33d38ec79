"""The turning points of a finished game, each with a question."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count, islice

from kit.exercises.bank import make
from kit.exercises.exercise import Exercise
from kit.locales import _

QUESTIONS = 5


@dataclass(frozen=True)
class TurningPoint:
    turn: int
    seat: int
    """The "you" of the question."""
    story: str
    """What happened. It doesn't give the answer away."""
    exercise: Exercise
    is_starred: bool = True
    """False for what only makes up the five, and didn't happen in that turn."""


def chosen(points: Iterable[TurningPoint], turns: int, spare_skill: str, seed: int) -> list[TurningPoint]:
    """The first five that differ, in the order of play. A game of a move or two is made up to five from a skill."""
    spare = (
        TurningPoint(turns, 0, _("Here is one from another game."), make(spare_skill, 1, (seed + more) % 2**32), False)
        for more in count()
    )
    return sorted(islice(_different(chain(points, spare)), QUESTIONS), key=lambda point: point.turn)


def _different(points: Iterable[TurningPoint]) -> Iterator[TurningPoint]:
    asked = set()
    for point in points:
        if (question := (point.exercise.prompt, point.exercise.picture.description)) not in asked:
            asked.add(question)
            yield point
