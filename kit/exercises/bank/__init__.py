"""The skills, one module each: `area_count.py` is "area.count".

A skill's `candidates(level, chance)` yields exercises without end. The first that can tell its mistakes apart is used.
"""

import importlib
import pkgutil
from collections.abc import Iterator

from kit.exercises.exercise import Exercise
from kit.games.chance import Chance, seed_from
from kit.games.errors import quoted
from kit.games.inputs import whole_number
from kit.locales import _, speaking

LEVELS = (1, 2, 3)


def skills() -> list[str]:
    """The names of all skills."""
    return sorted(module.name.replace("_", ".", 1) for module in pkgutil.iter_modules(__path__))


def check_request(skill: str, level: int) -> None:
    """Raise a ValueError unless there are questions on `skill` at `level`."""
    if skill not in skills():
        raise ValueError(
            _("There is no skill {name}. The skills are: {skills}.").format(
                name=quoted(skill), skills=", ".join(skills())
            )
        )
    whole_number(level, LEVELS[0], LEVELS[-1], _("The level"), ValueError)


def make(skill: str, level: int = 1, seed: int | None = None, *, language: str | None = None) -> Exercise:
    """A question on `skill`. The same level and seed give the same question."""
    with speaking(language):
        check_request(skill, level)
        module = importlib.import_module(f"{__name__}.{skill.replace('.', '_')}")
        candidates: Iterator[Exercise] = module.candidates(level, Chance(seed_from(seed), skill, level))
        return next(filter(_tells_mistakes_apart, candidates))


def _tells_mistakes_apart(exercise: Exercise) -> bool:
    values = [exercise.value, *(mistake.value for mistake in exercise.mistakes)]
    return len(set(values)) == len(values)
