"""Reads back each question that a child has met, and says how it ended."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from functools import cached_property
from operator import attrgetter

from kit.classroom.storage import work
from kit.classroom.storage.classes import Pupil
from kit.classroom.storage.records import Records
from kit.classroom.storage.work import StoredAttempt
from kit.screens.attempts import SCORED, PosedQuestion


class Ending(StrEnum):
    ALONE = "alone"
    HINTED = "hinted"
    """Right at the first try, after asking for a hint."""
    RETRIED = "retried"
    """Right after a miss."""
    SHOWN = "shown"
    LEFT = "left"


@dataclass(frozen=True, kw_only=True)
class MetQuestion(PosedQuestion):
    """A question that a child has met, with all that they did on it."""

    id: int
    pupil_id: int
    sitting: int
    made: float
    page: str
    step: int
    hints: int
    """Those that the child asked for."""
    offered: int
    """The hints that came by themselves, after a miss."""
    is_shown: bool
    is_struck: bool
    tries: Sequence[StoredAttempt] = ()

    @cached_property
    def ending(self) -> Ending:
        if not any(entry.is_right for entry in self.tries):
            return Ending.SHOWN if self.is_shown else Ending.LEFT
        if self.misses or self.tries[0].number > 1:
            return Ending.RETRIED
        return Ending.HINTED if self.hints else Ending.ALONE

    @property
    def is_solved(self) -> bool:
        return self.ending not in (Ending.SHOWN, Ending.LEFT)

    @property
    def misses(self) -> list[StoredAttempt]:
        return [entry for entry in self.tries if entry.is_wrong]

    @property
    def is_touched(self) -> bool:
        return bool(self.tries or self.hints or self.is_shown)

    @property
    def counts(self) -> bool:
        """Whether it is part of the child's scores."""
        return not self.is_struck and self.kind in SCORED

    def is_before(self, pupil: Pupil) -> bool:
        """Whether the child is still on its step, and has not finished it."""
        return self.ending is Ending.LEFT and pupil.is_at(self.page, self.step)


_MET = ", ".join(field.name for field in fields(MetQuestion) if field.name != "tries")
_PROGRESS = "id, hints, offered, is_shown, is_struck, (SELECT count(*) FROM attempts WHERE question_id = questions.id)"


def _met_by(records: Records, pupil_id: int, known: Sequence[MetQuestion]) -> list[MetQuestion]:
    """A child's questions and finds, the oldest first. What is `known`, up to its first change, is not read again."""
    in_order = "FROM questions WHERE pupil_id = ? ORDER BY +sequence, id"
    tries = defaultdict[int, list[StoredAttempt]](list)
    with records.reading():
        kept: list[MetQuestion] = []
        for it, progress in zip(known, records.rows(f"SELECT {_PROGRESS} {in_order}", pupil_id), strict=False):
            if tuple(progress) != (it.id, it.hints, it.offered, it.is_shown, it.is_struck, len(it.tries)):
                break
            kept.append(it)
        rest = f"{in_order} LIMIT -1 OFFSET ?"
        for entry in work.entries_where(records, f"question_id IN (SELECT id {rest})", pupil_id, len(kept)):
            tries[entry.question_id].append(entry)
        rows = records.rows(f"SELECT {_MET} {rest}", pupil_id, len(kept))
    return kept + [MetQuestion(**row, tries=tries[row["id"]]) for row in rows]


class ClassWork:
    """A class's work, from which the desk, the exports and the printed pages all take their figures."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._versions: dict[int, tuple[object, ...]] = {}
        self._stored: dict[int, list[MetQuestion]] = {}
        self.everything: dict[int, list[MetQuestion]] = {}
        """By pupil, with what has been struck out."""
        self.questions: dict[int, list[MetQuestion]] = {}
        """By pupil, the questions that count."""
        self.tries: dict[int, list[StoredAttempt]] = {}
        """By pupil, the answers and finds that count."""
        self.entries: list[StoredAttempt] = []
        """Everybody's `tries`, the oldest first."""

    def read(self, pupils: Sequence[Pupil]) -> "ClassWork":
        """A year's work is too much to read every second, so only a child whose work has changed is read again."""
        versions = {pupil.id: (pupil.revision, pupil.at_page, pupil.at_step) for pupil in pupils}
        if versions == self._versions:
            return self
        for gone in self._versions.keys() - versions:
            del self._stored[gone], self.everything[gone], self.questions[gone], self.tries[gone]
        for pupil in pupils:
            if versions[pupil.id] != self._versions.get(pupil.id):
                self._read_child(pupil)
        self._versions = dict(versions)
        self.entries = sorted((entry for own in self.tries.values() for entry in own), key=attrgetter("sequence"))
        return self

    def _read_child(self, pupil: Pupil) -> None:
        stored = self._stored[pupil.id] = _met_by(self._records, pupil.id, self._stored.get(pupil.id, ()))
        # A question that has only just come up has been neither solved nor left.
        met = [it for it in stored if it.is_touched or not it.is_before(pupil)]
        tries = (entry for it in met if not it.is_struck for entry in it.tries)
        self.everything[pupil.id] = met
        self.questions[pupil.id] = [it for it in met if it.counts]
        self.tries[pupil.id] = sorted(tries, key=attrgetter("sequence"))
