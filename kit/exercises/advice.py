"""Finds a named mistake's advice for the teacher. It lies with the first topic that has the mistake."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from kit.exercises import topics
from kit.locales import _, resolve


class Advice(NamedTuple):
    title: str
    remedy: str


def advice_on(mistake: str) -> Advice:
    own = _("A mistake that you listed"), _("Show the example, and ask how someone might get that answer.")
    return Advice(*_advice(resolve()).get(mistake, own if mistake.startswith("mistake-") else (mistake, own[1])))


@cache
def _advice(_language: str) -> dict[str, tuple[str, str]]:
    found = (import_module(f"{topics.__name__}.{topic}.advice").advice() for topic in topics.names())
    return {mistake: advice for own in found for mistake, advice in own.items()}
