"""What the attempts tell a teacher: who is stuck, the commonest mistakes, and progress by the week."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from itertools import takewhile

from kit.classroom.classes import Pupil
from kit.classroom.work import Entry, Kind

STUCK_MISSES = 2
IDLE_SECONDS = 180


class State(StrEnum):
    """The most urgent first."""

    STUCK = "stuck"
    IDLE = "idle"
    AWAY = "away"
    WORKING = "working"
    ABSENT = "absent"


@dataclass(frozen=True)
class Standing:
    state: State
    misses: tuple[Entry, ...] = ()
    """The wrong answers since the last right one in the child's step, the latest first."""


def standing(pupil: Pupil, own: Sequence[Entry], *, may_rest: bool) -> Standing:
    """A child `may_rest` who has finished the step, or has been told to wait."""
    if not pupil.is_here:
        return Standing(State.AWAY if pupil.is_joined else State.ABSENT)
    here = (entry for entry in reversed(own) if (entry.page, entry.step) == (pupil.at_page, pupil.at_step))
    misses = tuple(takewhile(lambda entry: not entry.is_right, here))
    if len(misses) >= STUCK_MISSES:
        return Standing(State.STUCK, misses)
    is_idle = not may_rest and pupil.at_step and time.time() - pupil.tapped > IDLE_SECONDS
    return Standing(State.IDLE if is_idle else State.WORKING, misses)


def by_pupil(entries: Iterable[Entry]) -> defaultdict[int, list[Entry]]:
    grouped = defaultdict[int, list[Entry]](list)
    for entry in entries:
        grouped[entry.pupil_id].append(entry)
    return grouped


def commonest(entries: Iterable[Entry]) -> list[list[Entry]]:
    """The attempts with each named mistake. The one that most children made comes first."""
    grouped = defaultdict[tuple[str, str], list[Entry]](list)
    for entry in entries:
        if entry.mistake:
            # A teacher's own mistakes are only numbered, so each belongs to its question.
            grouped[entry.mistake, entry.prompt * entry.mistake.startswith("mistake-")].append(entry)
    return sorted(grouped.values(), key=lambda made: (-len(by_pupil(made)), -len(made)))


@dataclass
class Score:
    """Questions, and how many of them were right at the first try."""

    right: int = 0
    asked: int = 0

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Score":
        firsts = [entry.is_right for entry in entries if _is_first_try(entry)]
        return cls(sum(firsts), len(firsts))

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.asked)


def _is_first_try(entry: Entry) -> bool:
    return entry.number == 1 and entry.kind != Kind.FIND


def week_of(entry: Entry) -> date:
    """Its Monday, by the laptop's clock."""
    day = date.fromtimestamp(entry.made)
    return day - timedelta(days=day.weekday())


def by_skill(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    grouped = defaultdict[str, list[Entry]](list)
    for entry in entries:
        if entry.kind != Kind.FIND:
            grouped[entry.skill].append(entry)
    return {skill: made for skill, made in grouped.items() if any(map(_is_first_try, made))}


def by_week(entries: Iterable[Entry]) -> dict[date, Score]:
    grouped = defaultdict[date, list[Entry]](list)
    for entry in filter(_is_first_try, entries):
        grouped[week_of(entry)].append(entry)
    return {week: Score.of(grouped[week]) for week in sorted(grouped)}
