"""How a task went: who has finished, who has mended a mistake, and what a unit's checks show."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from kit.classroom.storage import tasks
from kit.classroom.storage.questions import ClassWork, Ending, MetQuestion
from kit.classroom.storage.records import Records
from kit.classroom.storage.tasks import Assignment, Task, TaskKind
from kit.course import checks

_MENDED_ALONE, _CLEAN_RUN = 4, 3
_TASKS_READ = 40


class Mending(StrEnum):
    MENDED = "mended"
    """Four of the five were right alone, and the mistake was not in the last three."""
    STILL = "still"
    """The mistake was made again."""
    UNSURE = "unsure"
    """It was not, but there were hints or other misses."""


@dataclass(frozen=True)
class Outcome:
    """One child's work on a task."""

    task: Task
    assignment: Assignment
    questions: list[MetQuestion]

    @property
    def length(self) -> int:
        return self.assignment.length

    @cached_property
    def ended(self) -> list[MetQuestion]:
        return [question for question in self.questions if question.ending is not Ending.LEFT]

    @property
    def is_finished(self) -> bool:
        return self.assignment.is_done if self.task.kind == TaskKind.LESSON else len(self.ended) >= self.length

    @property
    def is_called_back(self) -> bool:
        return not (self.is_finished or self.assignment.is_open or self.task.is_homework)

    @property
    def right(self) -> int:
        """At the first try, with no hint."""
        return sum(question.ending is Ending.ALONE for question in self.ended)

    @property
    def mending(self) -> Mending | None:
        """Of a remedy that has been finished."""
        if self.task.kind != TaskKind.REMEDY or not self.is_finished:
            return None
        made = [any(entry.mistake == self.task.mistake for entry in it.misses) for it in self.ended]
        if self.right >= _MENDED_ALONE and not any(made[-_CLEAN_RUN:]):
            return Mending.MENDED
        return Mending.STILL if any(made) else Mending.UNSURE

    @property
    def last_try(self) -> float:
        """Its `sequence`."""
        return max((entry.sequence for it in self.questions for entry in it.tries), default=self.task.since)

    def right_in(self, skill: str) -> int:
        return sum(question.skill == skill and question.ending is Ending.ALONE for question in self.ended)


def outcomes(records: Records, work: ClassWork, task: Task) -> dict[int, Outcome]:
    """By pupil, for those who were sent it."""
    found = {}
    for pupil_id, assignment in tasks.assignments(records, task.id).items():
        if work.knows(pupil_id):
            own = work.counted(pupil_id, task.page)
            since = task.since if task.kind == TaskKind.LESSON else 0
            found[pupil_id] = Outcome(task, assignment, [it for it in own if it.sequence > since])
    return found


def _latest(records: Records, work: ClassWork, class_id: int, **having: str) -> list[Outcome]:
    found = tasks.latest(records, class_id, _TASKS_READ, **having)
    return [outcome for task in found for outcome in outcomes(records, work, task).values()]


def retaught(records: Records, work: ClassWork, class_id: int, mistake: str) -> dict[int, Outcome]:
    """Each child's latest remedy for a mistake, unless they were called back from it."""
    found = _latest(records, work, class_id, kind=TaskKind.REMEDY, mistake=mistake)
    return {it.assignment.pupil_id: it for it in reversed(found) if not it.is_called_back}


def checked(records: Records, work: ClassWork, class_id: int, unit: str, *, is_after: bool) -> dict[int, Outcome]:
    """Each child's latest whole check, or else the latest that they have begun."""
    found = _latest(records, work, class_id, kind=TaskKind.AFTER if is_after else TaskKind.BEFORE, subject=unit)
    ranked = sorted((it for it in reversed(found) if it.ended), key=lambda it: it.is_finished)
    return {it.assignment.pupil_id: it for it in ranked}


def where_to_begin(unit: str, before: Outcome) -> str | None:
    """The first lesson of which the check showed a gap. None if it showed none."""
    gaps = (name for name, skill in checks.skills(unit).items() if before.right_in(skill) < len(checks.LEVELS))
    return next(gaps, None)
