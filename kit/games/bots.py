"""What the computer players of both games share: how they are found, and what they answer."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from kit.core.chance import Chance


@dataclass(frozen=True)
class Decision:
    move: object
    why: str
    """One sentence that the whole table may hear."""


@dataclass(frozen=True)
class Bot:
    """`decide(view, chance)` is given only what a person in its seat has seen."""

    rank: int
    title: Callable[[], str]
    decide: Callable[[Any, Chance], Decision]


@cache
def bots_in(package: str) -> dict[str, Bot]:
    """The `BOT` of each module of `package`, by the module's name, weakest first."""
    names = (module.name for module in pkgutil.iter_modules(importlib.import_module(package).__path__))
    found = {name: importlib.import_module(f"{package}.{name}").BOT for name in names}
    return dict(sorted(found.items(), key=lambda named: named[1].rank))
