"""The built-in skills, in a folder for each topic. The loose modules are builders that several topics share."""

import pkgutil
from functools import cache
from pathlib import Path

_NOT_SKILLS = ("advice", "builders", "idea")


@cache
def names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]


@cache
def skills() -> list[str]:
    """`area/count.py` is "area.count"."""
    return [
        f"{topic}.{module.name}"
        for topic in names()
        for module in pkgutil.iter_modules([str(Path(__file__).parent / topic)])
        if module.name not in _NOT_SKILLS
    ]
