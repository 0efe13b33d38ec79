"""A class's results, laid out for spreadsheets."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property, partial

from kit.classroom.reports import insight
from kit.classroom.reports.insight import Score
from kit.classroom.reports.scores import ending_names
from kit.classroom.reports.spreadsheets import Cell, Sheet
from kit.classroom.reports.standings import standing_name, standing_of
from kit.classroom.storage import classes
from kit.classroom.storage.classes import Class
from kit.classroom.storage.questions import ClassWork, Ending, MetQuestion
from kit.classroom.storage.records import Records
from kit.classroom.storage.upkeep.backup import Progress
from kit.classroom.tasks.titles import page_title
from kit.course.lessons import Course
from kit.exercises.advice import advice_on
from kit.exercises.bank import title_of
from kit.locales import _, pgettext
from kit.screens.attempts import SCORED, Kind


class Results:
    def __init__(
        self, records: Records, group: Class, course: Course, progress: Progress = lambda _share: None
    ) -> None:
        self._records, self._course, self._progress = records, course, progress
        pupils = classes.pupils(records, group.id)
        self._work = ClassWork(records).read(pupils)
        self._titles: Callable[[str], str] = cache(title_of)
        self.names = classes.labels(pupils)

    @cached_property
    def _children(self) -> dict[int, "_Child"]:
        """Years of work are read once, and one child at a time."""
        children, place_of = {}, cache(partial(page_title, self._records, self._course))
        for pupil_id, name in self.names.items():
            own = [it for it in self._work.everything(pupil_id) if not it.is_struck]
            skills = insight.by_skill(it for it in own if it.counts)
            figures = {skill: (Score.of(met), _commonest(met)) for skill, met in skills.items()}
            children[pupil_id] = _Child(figures, list(self._answers(name, own, place_of)))
            self._progress(len(children) / len(self.names))
        return children

    def summary(self) -> Sheet:
        """A row for each child and skill. A child who has met nothing still has one."""
        headings = _("Name"), _("Skill"), _("Questions"), _("Right at the first try"), _("Per cent"), _("Hints")
        rows: list[list[Cell]] = [
            [*headings, _("Commonest mistake"), _("Solved"), *ending_names().values(), _("Hints offered")]
        ]
        for pupil_id, name in self.names.items():
            skills = self._children[pupil_id].skills
            rows += [[name, self._titles(skill), *_figures(*figures)] for skill, figures in skills.items()]
            if not skills:
                rows.append([name, None, *_figures(Score.of([]), None)])
        return rows

    def markbook(self) -> Sheet:
        """Children by skills: the per cent that were right at the first try, and then that were solved alone."""
        titles = {skill: self._titles(skill) for child in self._children.values() for skill in child.skills}
        alone = (_("{skill} (% alone)").format(skill=title) for title in titles.values())
        rows: list[list[Cell]] = [[_("Name"), *(f"{title} (%)" for title in titles.values()), *alone]]
        for pupil_id, name in self.names.items():
            own = self._children[pupil_id].skills
            scores = [own[skill][0] if skill in own else Score.of([]) for skill in titles]
            rows.append([name, *(it.percent(it.right) for it in scores), *(it.percent(it.alone) for it in scores)])
        return rows

    def standings(self) -> Sheet:
        """A row for each child and each skill of the course, and for any other skill that the class has met."""
        taught = (skill for unit in self._course.paths for skill in self._course.skills_of(unit))
        met = (skill for pupil_id in self.names for skill in self._work.skills(pupil_id) if skill)
        skills = dict.fromkeys([*taught, *met])
        rows: list[list[Cell]] = [[_("Child"), _("Skill"), _("Standing")]]
        for pupil_id, name in self.names.items():
            rows += ([name, skill, standing_name(standing_of(self._work, pupil_id, skill))] for skill in skills)
        return rows

    def answers(self) -> Sheet:
        """A row for each try, or one for a question with none. A question's last row says how it ended."""
        where = _("Name"), _("Time"), _("Lesson"), pgettext("of a lesson", "Step"), _("Kind")
        asked = _("Skill"), _("Level"), _("Seed"), _("Question")
        tried = _("Answer"), _("Verdict"), _("Mistake"), _("Hints"), _("Try"), _("Skill code"), _("Mistake code")
        ended = _("How it ended"), _("Hints in all"), _("Hints offered")
        return [[*where, *asked, *tried, *ended], *(row for child in self._children.values() for row in child.answers)]

    def _answers(
        self, name: str, own: Sequence[MetQuestion], place_of: Callable[[str], str]
    ) -> Iterator[tuple[Cell, ...]]:
        kinds, endings = _kind_names(), ending_names()
        verdicts, unanswered = {"correct": _("Correct"), "wrong": _("Wrong")}, _("No answer")
        for question in own:
            is_question = question.kind in (*SCORED, Kind.SPOTTING)
            where = place_of(question.page), question.step or None, kinds.get(question.kind)
            asked = *where, self._titles(question.skill) if is_question else None, question.level, _plain(question.seed)
            ended = endings[question.ending], question.hints, question.offered
            for it in question.tries:
                mistake = it.mistake and advice_on(it.mistake).title
                tried = _plain(it.answer), verdicts.get(it.verdict), mistake, it.hints, it.number, it.skill, it.mistake
                last = ended if it is question.tries[-1] and is_question else (None,) * len(ended)
                yield name, datetime.fromtimestamp(int(it.made)), *asked, it.prompt or it.reply, *tried, *last
            if not question.tries:
                untried = None, unanswered, None, question.hints, None, question.skill, None
                yield name, datetime.fromtimestamp(int(question.made)), *asked, question.prompt, *untried, *ended


@dataclass(frozen=True)
class _Child:
    skills: dict[str, tuple[Score, str | None]]
    """Each one's score, and its commonest mistake."""
    answers: list[tuple[Cell, ...]]


def _kind_names() -> dict[str, str]:
    return {
        Kind.PRACTICE: _("Practice"),
        Kind.TICKET: _("Exit ticket"),
        Kind.CHECK: _("Unit check"),
        Kind.GAME: _("In a game"),
        Kind.FIND: _("Challenge"),
        Kind.PREDICTION: _("Prediction"),
        Kind.SPOTTING: _("Find the mistake"),
        Kind.EXPLANATION: _("Explanation"),
    }


def _commonest(questions: Sequence[MetQuestion]) -> str | None:
    worst = insight.commonest(entry for it in questions for entry in it.tries)[:1]
    return advice_on(str(worst[0][0].mistake)).title if worst else None


def _figures(score: Score, mistake: str | None) -> list[Cell]:
    first = score.met, score.right, score.percent(score.right), score.hints
    return [*first, mistake, score.solved, *(score.endings[ending] for ending in Ending), score.offered]


def _plain(text: str | None) -> Cell:
    """A short whole number as a number. Anything else stays as it was typed."""
    digits = (text or "").replace("−", "-")
    return int(digits) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", digits) else text
