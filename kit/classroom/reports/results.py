"""A class's results, laid out for spreadsheets and for each child's printed page."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from markupsafe import Markup

from kit.classroom.reports import insight
from kit.classroom.reports.insight import Score
from kit.classroom.reports.scores import by_ending, chart_of, ending_names, in_brief
from kit.classroom.reports.spreadsheets import Cell, Sheet
from kit.classroom.storage import classes, work
from kit.classroom.storage.classes import Class
from kit.classroom.storage.questions import ClassWork, Ending, MetQuestion
from kit.classroom.storage.records import Records
from kit.classroom.storage.work import StoredAttempt
from kit.course.lessons import Course
from kit.exercises.advice import Advice, advice_on
from kit.exercises.bank import title_of
from kit.locales import _, pgettext
from kit.screens.attempts import SCORED, Kind

_MISTAKES_SHOWN = 3


@dataclass(frozen=True)
class Report:
    name: str
    span: tuple[date, date] | None
    in_all: str
    skills: list[tuple[str, str, str, Markup]]
    """Each one's title, its score in brief, how its questions ended, and its chart."""
    mistakes: list[tuple[Advice, int, StoredAttempt, Markup]]
    """Each one's advice, how often it was made, and an example with its picture."""
    finds: int


class Results:
    def __init__(self, records: Records, group: Class, course: Course) -> None:
        self._records, self._course = records, course
        pupils = classes.pupils(records, group.id)
        self._work = ClassWork(records).read(pupils)
        self.names = classes.labels(pupils)

    def summary(self) -> Sheet:
        """A row for each child and skill. A child who has met nothing still has one."""
        headings = _("Name"), _("Skill"), _("Questions"), _("Right at the first try"), _("Per cent"), _("Hints")
        rows: list[list[Cell]] = [
            [*headings, _("Commonest mistake"), _("Solved"), *ending_names().values(), _("Hints offered")]
        ]
        for pupil_id, name in self.names.items():
            skills = insight.by_skill(self._work.questions[pupil_id])
            rows += [[name, title_of(skill), *_figures(met)] for skill, met in skills.items()]
            if not skills:
                rows.append([name, None, *_figures([])])
        return rows

    def markbook(self) -> Sheet:
        """Children by skills: the per cent that were right at the first try, and then that were solved alone."""
        own = {pupil_id: insight.by_skill(self._work.questions[pupil_id]) for pupil_id in self.names}
        titles = {skill: title_of(skill) for skills in own.values() for skill in skills}
        alone = (_("{skill} (% alone)").format(skill=title) for title in titles.values())
        rows: list[list[Cell]] = [[_("Name"), *(f"{title} (%)" for title in titles.values()), *alone]]
        for pupil_id, name in self.names.items():
            scores = [Score.of(own[pupil_id][skill]) for skill in titles]
            rows.append([name, *(it.percent(it.right) for it in scores), *(it.percent(it.alone) for it in scores)])
        return rows

    def answers(self) -> Sheet:
        """A row for each try, or one for a question with none. A question's last row says how it ended."""
        where = _("Name"), _("Time"), _("Lesson"), pgettext("of a lesson", "Step"), _("Kind")
        asked = _("Skill"), _("Level"), _("Seed"), _("Question")
        tried = _("Answer"), _("Verdict"), _("Mistake"), _("Hints"), _("Try"), _("Skill code"), _("Mistake code")
        ended = _("How it ended"), _("Hints in all"), _("Hints offered")
        rows: list[list[Cell]] = [[*where, *asked, *tried, *ended]]
        kinds: dict[str, str] = {
            Kind.PRACTICE: _("Practice"),
            Kind.TICKET: _("Exit ticket"),
            Kind.GAME: _("In a game"),
            Kind.FIND: _("Challenge"),
            Kind.PREDICTION: _("Prediction"),
            Kind.SPOTTING: _("Find the mistake"),
            Kind.EXPLANATION: _("Explanation"),
        }
        lessons: dict[str, str] = {}
        for pupil_id, name in self.names.items():
            for question in (it for it in self._work.everything[pupil_id] if not it.is_struck):
                lesson = lessons.get(question.page) or self._course.title_of(question.page)
                lessons[question.page] = lesson
                rows += (
                    [
                        name,
                        datetime.fromtimestamp(int(made)),
                        lesson,
                        question.step or None,
                        kinds.get(question.kind),
                        *it,
                    ]
                    for made, it in _tries(question)
                )
        return rows

    def report(self, pupil_id: int) -> Report:
        tries, questions = self._work.tries[pupil_id], self._work.questions[pupil_id]
        days = sorted(date.fromtimestamp(made) for made in [*(it.made for it in tries), *(it.made for it in questions)])
        return Report(
            self.names[pupil_id],
            (days[0], days[-1]) if days else None,
            in_brief(Score.of(questions)),
            [
                (title_of(skill), in_brief(score := Score.of(met)), by_ending(score), chart_of(met))
                for skill, met in insight.by_skill(questions).items()
            ],
            [
                (
                    advice_on(str(made[-1].mistake)),
                    len(made),
                    made[-1],
                    Markup(work.picture_of(self._records, made[-1])),
                )
                for made in insight.commonest(tries)[:_MISTAKES_SHOWN]
            ],
            sum(entry.kind == Kind.FIND for entry in tries),
        )


def _figures(questions: Sequence[MetQuestion]) -> list[Cell]:
    score, worst = Score.of(questions), insight.commonest(entry for it in questions for entry in it.tries)[:1]
    mistake = advice_on(str(worst[0][0].mistake)).title if worst else None
    first = score.met, score.right, score.percent(score.right), score.hints
    return [*first, mistake, score.solved, *(score.endings[ending] for ending in Ending), score.offered]


def _tries(question: MetQuestion) -> Iterator[tuple[float, list[Cell]]]:
    """The time of each of a question's rows, and its cells from the skill onwards."""
    is_question = question.kind in (*SCORED, Kind.SPOTTING)
    asked = title_of(question.skill) if is_question else None, question.level, _plain(question.seed)
    ended = ending_names()[question.ending], question.hints, question.offered
    for it in question.tries:
        verdict = _("Correct") if it.is_right else _("Wrong") if it.is_wrong else None
        tried = _plain(it.answer), verdict, it.mistake and advice_on(it.mistake).title, it.hints, it.number
        last = ended if it is question.tries[-1] and is_question else (None,) * len(ended)
        yield it.made, [*asked, it.prompt or it.reply, *tried, it.skill, it.mistake, *last]
    if not question.tries:
        untried = None, _("No answer"), None, question.hints, None
        yield question.made, [*asked, question.prompt, *untried, question.skill, None, *ended]


def _plain(text: str | None) -> Cell:
    """A short whole number as a number. Anything else stays as it was typed."""
    digits = (text or "").replace("−", "-")
    return int(digits) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", digits) else text
