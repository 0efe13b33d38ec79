"""A short run of questions, with hints, named mistakes and worked solutions."""

from collections.abc import Sequence
from enum import Enum

from kit import exercises
from kit.exercises.bank import LEVELS, check_request
from kit.exercises.exercise import Exercise, Remark, Result, Verdict
from kit.games.chance import Chance, seed_from
from kit.games.inputs import listed, whole_number
from kit.locales import _
from kit.pictures.picture import Picture
from kit.pictures.tokens import STAR
from kit.widgets.activity import Activity
from kit.widgets.layout import answer_box, feedback, say, sheet, table
from kit.widgets.screen import Screen
from kit.widgets.view import Content, Node, Scene, art, button, el

MAX_QUESTIONS = 1000
_MARKS_SHOWN = 10


class Outcome(Enum):
    SOLVED = "solved"
    SHOWN = "shown"


class Practice(Activity):
    """With no `level`, the questions climb through all three. Without `helped`, each has one try and no hint."""

    def __init__(
        self,
        skills: str | Sequence[str],
        questions: int,
        level: int | None,
        seed: int | None,
        *,
        helped: bool,
    ) -> None:
        super().__init__()
        self._skills = [skills] if isinstance(skills, str) else [str(s) for s in listed(skills, 1, 50, _("The skills"))]
        self._questions = whole_number(questions, 1, MAX_QUESTIONS, _("The number of questions"), ValueError)
        self._level = level
        self._helped = helped
        self._chance = Chance(seed_from(seed), "practice")
        for skill in self._skills:
            check_request(skill, LEVELS[0] if level is None else level)
        self._outcomes: list[Outcome] = []
        self._asked: Exercise | None = None
        self._clear()

    def _clear(self) -> None:
        self._remark: Remark | None = None
        self._tone = "hint"
        self._wrong: list[str | None] = []
        """The named mistake, if any, of each wrong answer to this question."""
        self._hints = 0
        self._step: int | None = None
        self._outcome: Outcome | None = None

    @property
    def _level_now(self) -> int:
        return self._level or LEVELS[len(self._outcomes) * len(LEVELS) // max(self._questions, len(LEVELS))]

    def _another(self) -> Exercise:
        """The next question. Its answer differs from the one before, so typing that again never works."""
        skill = self._skills[len(self._outcomes) % len(self._skills)]
        while True:
            exercise = exercises.make(skill, self._level_now, self._chance.between(0, 2**32))
            if self._asked is None or exercise.value != self._asked.value:
                return exercise

    @property
    def _exercise(self) -> Exercise:
        self._asked = self._asked or self._another()
        return self._asked

    @property
    def _picture(self) -> Picture:
        return self._remark.picture if self._remark else self._exercise.picture

    def scene(self) -> Scene:
        if len(self._outcomes) == self._questions:
            return self._summary()
        exercise = self._exercise
        controls: Content
        if self._outcome:
            last = len(self._outcomes) + 1 == self._questions
            controls = button(_("Finish") if last else _("Next question"), self._go_on, "main.big")
        elif self._step is not None:
            controls = button(_("And then?"), self._show_more, "main.big")
        else:
            controls = answer_box(
                _("Your answer"), _("Check"), self._check, key=f"{len(self._outcomes)}-{len(self._wrong)}"
            )
        remark = feedback(self._remark.text if self._remark else "", self._tone)
        extras = self._help(), self._progress()
        return table(self._picture, say(exercise.prompt), (remark, controls), extras, look="question")

    def _help(self) -> Node | None:
        if not self._helped or self._outcome or self._step is not None:
            return None
        hints_left = self._hints < len(self._exercise.hints)
        return el(
            ".row",
            button(_("Hint"), self._hint if hints_left else None),
            button(_("Show me how"), self._show_more) if self._wrong or not hints_left else None,
        )

    def _progress(self) -> Node:
        done = len(self._outcomes)
        where = _("Question {number} of {count}").format(number=done + 1, count=self._questions)
        level = el("span", _("Level {level}").format(level=self._level_now)) if self._helped else None
        return el(".progress", self._marks(), el("span", where), level)

    def _marks(self) -> Node:
        outcomes = [*self._outcomes, *filter(None, [self._outcome])]
        marks = [el(f"span.mark.{outcome.value}", art(STAR)) for outcome in outcomes]
        marks += [el("span.mark.to-do")] * (self._questions - len(marks))
        start = min(len(self._outcomes), self._questions - 1) // _MARKS_SHOWN * _MARKS_SHOWN
        return el(".marks", marks[start : start + _MARKS_SHOWN], aria_hidden="true")

    def _summary(self) -> Scene:
        solved = self._outcomes.count(Outcome.SOLVED)
        text = _("All done! You solved {solved} of {count}.").format(solved=solved, count=self._questions)
        cheer = el("p", _("These take practice. You will get there!")) if 2 * solved < self._questions else None
        again = button(_("Try new questions"), self._again, "big", data_first=True)
        return sheet(say(text), el(".summary.done", self._marks(), cheer, again))

    def _check(self) -> None:
        exercise, typed = self._exercise, self.page.typed.get("answer")
        result = exercise.check(typed)
        self._remark = Remark(result.message, result.picture or self._picture)
        self._tone = {Verdict.CORRECT: "right", Verdict.WRONG: "wrong", Verdict.UNREADABLE: "hint"}[result.verdict]
        if result.verdict is Verdict.CORRECT:
            self._outcome = Outcome.SOLVED
        elif result.verdict is Verdict.WRONG:
            self._after_a_miss(result)

    def _after_a_miss(self, result: Result) -> None:
        exercise, named_anew = self._exercise, result.mistake not in (None, *self._wrong)
        self._wrong.append(result.mistake)
        if not self._helped:
            last = exercise.steps[-1]
            self._remark = Remark(_("Not this time. {reason}").format(reason=last.text), last.picture)
            self._outcome = Outcome.SHOWN
        elif named_anew:
            # The first hint is only a nudge, and would be a step back after this.
            self._hints = max(self._hints, 1)
        elif self._hints < len(exercise.hints):
            hint = exercise.hints[self._hints]
            self._hints += 1
            self._remark = Remark(_("Not yet. {hint}").format(hint=hint.text), hint.picture)
        else:
            self._remark = Remark(_("Not yet. Try again, or tap “Show me how”."), exercise.hints[-1].picture)

    def _hint(self) -> None:
        self._remark, self._tone = self._exercise.hints[self._hints], "hint"
        self._hints += 1

    def _show_more(self) -> None:
        steps = self._exercise.steps
        self._step = 0 if self._step is None else self._step + 1
        self._remark, self._tone = steps[self._step], "hint"
        if self._step == len(steps) - 1:
            self._outcome = Outcome.SHOWN

    def _go_on(self) -> None:
        assert self._outcome is not None
        self._outcomes.append(self._outcome)
        self._clear()
        if len(self._outcomes) < self._questions:
            self._asked = self._another()

    def _again(self) -> None:
        self._outcomes = []
        self._asked = self._another()


def practice(
    skill: str | Sequence[str],
    questions: int = 5,
    *,
    level: int | None = None,
    seed: int | None = None,
    language: str | None = None,
) -> Screen:
    """A widget that asks `questions` on a skill, or on several in turn. With no `level` they get harder."""
    return Screen(lambda: Practice(skill, questions, level, seed, helped=True), language)
