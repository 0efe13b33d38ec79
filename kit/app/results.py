"""A class's results, laid out for spreadsheets and for each child's printed page."""

import re
from dataclasses import dataclass
from datetime import date, datetime

from markupsafe import Markup

from kit.app.course import Course
from kit.classroom import classes, insight, work
from kit.classroom.classes import Class
from kit.classroom.insight import Score
from kit.classroom.records import Records
from kit.classroom.spreadsheets import Cell, Sheet
from kit.classroom.work import Entry, Kind
from kit.exercises.advice import Advice, advice_on
from kit.exercises.bank import title_of
from kit.locales import _, pgettext
from kit.pictures.weeks import weekly

_MISTAKES_SHOWN = 3


@dataclass(frozen=True)
class Report:
    name: str
    span: tuple[date, date] | None
    skills: list[tuple[str, Score, int, Markup]]
    """Each one's title, score, hints and chart."""
    mistakes: list[tuple[Advice, int, Entry, Markup]]
    """Each one's advice, how often it was made, and an example with its picture."""
    finds: int


def chart_of(entries: list[Entry]) -> Markup:
    scores = {week: (score.right, score.asked) for week, score in insight.by_week(entries).items()}
    return Markup(weekly(scores).to_svg())


def _hints(entries: list[Entry]) -> int:
    """Each try at a question carries the count so far, so only a question's last try is counted."""
    following = [*(entry.number for entry in entries[1:]), 1]
    return sum(entry.hints for entry, number in zip(entries, following, strict=False) if number <= entry.number)


class Results:
    def __init__(self, records: Records, group: Class, course: Course) -> None:
        self._records, self._course = records, course
        self._entries = work.entries(records, group.id)
        self._own = insight.by_pupil(self._entries)
        self.names = classes.labels(classes.pupils(records, group.id))

    def summary(self) -> Sheet:
        """A row for each child and skill. A child who has answered nothing still has one."""
        headings = _("Name"), _("Skill"), _("Questions"), _("Right at the first try"), _("Per cent"), _("Hints")
        rows: list[list[Cell]] = [[*headings, _("Commonest mistake")]]
        for pupil_id, name in self.names.items():
            skills = insight.by_skill(self._own[pupil_id])
            for skill, entries in skills.items():
                score, worst = Score.of(entries), insight.commonest(entries)[:1]
                mistake = advice_on(str(worst[0][0].mistake)).title if worst else None
                rows.append([name, title_of(skill), score.asked, score.right, score.percent, _hints(entries), mistake])
            if not skills:
                rows.append([name, None, 0, 0, None, 0, None])
        return rows

    def markbook(self) -> Sheet:
        """Children by skills, as the per cent that were right at the first try."""
        skills = {skill: insight.by_pupil(made) for skill, made in insight.by_skill(self._entries).items()}
        rows: list[list[Cell]] = [[_("Name"), *(f"{title_of(skill)} (%)" for skill in skills)]]
        for pupil_id, name in self.names.items():
            scores = (Score.of(own[pupil_id]) for own in skills.values())
            rows.append([name, *(score.percent if score.asked else None for score in scores)])
        return rows

    def answers(self) -> Sheet:
        where = (
            _("Name"),
            _("Time"),
            _("Lesson"),
            pgettext("of a lesson", "Step"),
            _("Kind"),
            _("Skill"),
            _("Level"),
            _("Seed"),
        )
        what = _("Question"), _("Answer"), _("Verdict"), _("Mistake"), _("Hints"), _("Try")
        kinds: dict[str, str] = {
            Kind.PRACTICE: _("Practice"),
            Kind.TICKET: _("Exit ticket"),
            Kind.GAME: _("In a game"),
            Kind.FIND: _("Challenge"),
        }
        lessons = {page: self._course.title_of(page) for page in {entry.page for entry in self._entries}}
        rows: list[list[Cell]] = [[*where, *what, _("Skill code"), _("Mistake code")]]
        rows += (
            [
                *(name, datetime.fromtimestamp(int(it.made)), lessons[it.page], it.step or None, kinds.get(it.kind)),
                *(
                    None if it.kind == Kind.FIND else title_of(it.skill),
                    it.level,
                    _plain(it.seed),
                    it.prompt or it.reply,
                ),
                *(_plain(it.answer), _("Correct") if it.is_right else _("Wrong")),
                *(it.mistake and advice_on(it.mistake).title, it.hints, it.number, it.skill, it.mistake),
            ]
            for pupil_id, name in self.names.items()
            for it in self._own[pupil_id]
        )
        return rows

    def report(self, pupil_id: int) -> Report:
        own = self._own[pupil_id]
        return Report(
            self.names[pupil_id],
            (date.fromtimestamp(own[0].made), date.fromtimestamp(own[-1].made)) if own else None,
            [
                (title_of(skill), Score.of(entries), _hints(entries), chart_of(entries))
                for skill, entries in insight.by_skill(own).items()
            ],
            [
                (
                    advice_on(str(made[-1].mistake)),
                    len(made),
                    made[-1],
                    Markup(work.picture_of(self._records, made[-1])),
                )
                for made in insight.commonest(own)[:_MISTAKES_SHOWN]
            ],
            sum(entry.kind == Kind.FIND for entry in own),
        )


def _plain(text: str | None) -> Cell:
    """A short whole number as a number. Anything else stays as it was typed."""
    digits = (text or "").replace("−", "-")
    return int(digits) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", digits) else text
