"""One question on screen: its picture, the pad that answers it, and its help."""

from kit.classroom.work import Attempt, Kind
from kit.exercises import ways
from kit.exercises.exercise import Result, Verdict
from kit.exercises.working import Working
from kit.locales import _
from kit.widgets.activity import Page
from kit.widgets.layout import feedback, say, table
from kit.widgets.pads import pad_for
from kit.widgets.view import Content, Node, Scene, button, el

_TONES = {Verdict.CORRECT: "right", Verdict.WRONG: "wrong"}


class Question:
    def __init__(self, working: Working, page: Page, kind: Kind = Kind.PRACTICE) -> None:
        self.working = working
        self._page = page
        self._kind = kind if working.helped else Kind.TICKET
        self._pad = pad_for(working.exercise.way, page, self._check)
        self._is_typed = isinstance(working.exercise.way, ways.Number | ways.Expression | ways.Equation)
        self._is_new = True

    def scene(self, onwards: Node, extras: Content = None, who: Node | None = None, lead: str = "") -> Scene:
        """`onwards` takes the pad's place once the question is settled. `who` and `lead` go with the prompt."""
        working, exercise = self.working, self.working.exercise
        changed = self._pad.has_changed
        remark = None if changed and working.verdict else working.remark
        # An answer that can't be read has no picture of its own.
        is_drawn = remark and not changed and (remark.picture != exercise.picture or working.steps_shown)
        picture = remark.picture if remark and is_drawn else self._pad.drawing(exercise.picture)
        spots: list[Node] = []
        controls: Content
        if working.outcome:
            controls = onwards
        elif working.steps_shown:
            controls = button(_("And then?"), self._show_more, "main.big")
        else:
            controls = self._pad.controls()
            picture, spots = self._pad.offer(picture)
        tone = _TONES.get(working.verdict or Verdict.UNREADABLE, "hint")
        # The focus goes to a new question's words, or a second Enter would pick its first option.
        is_read_first, self._is_new = self._is_new and not self._is_typed, False
        return table(
            picture,
            say(exercise.prompt, who, lead, tabindex=-1, data_first=is_read_first, data_skill=exercise.skill),
            (feedback(remark.text if remark else "", tone), controls),
            (self._help(), extras),
            over=spots,
            look=f"question.{'typed' * self._is_typed}",
        )

    def _help(self) -> Node | None:
        working = self.working
        if not working.helped or working.outcome or working.steps_shown:
            return None
        return el(
            ".row",
            button(_("Hint"), self._hint if working.has_hint else None),
            button(_("Show me how"), self._show_more) if working.misses or not working.has_hint else None,
        )

    def _check(self, text: str) -> None:
        if not self._is_typed:
            self.working.remark, self._pad.has_changed = None, False
        hints, number = self.working.hints_shown, len(self.working.misses) + 1
        result = self.working.check(text)
        if result.verdict is not Verdict.UNREADABLE:
            self._report(text, result, hints, number)
        if result.verdict is Verdict.WRONG:
            self._pad.missed()

    def _report(self, answer: str, result: Result, hints: int, number: int) -> None:
        exercise, remark = self.working.exercise, self.working.remark
        assert remark is not None
        seed = None if exercise.seed is None else str(exercise.seed)
        asked = exercise.skill, exercise.level, seed, exercise.prompt
        solution = "" if exercise.judge else exercise.solution
        attempt = Attempt(
            self._kind, answer.strip(), result.verdict, *asked, result.mistake, remark.text, hints, number, solution
        )
        reply = result.picture if result.explained else None
        if exercise.judge and not self._is_typed:
            self._page.attempts = [(attempt, reply or exercise.picture, None)]
        else:
            self._page.attempts = [(attempt, exercise.picture, None if attempt.is_right else reply)]

    def _hint(self) -> None:
        self._pad.has_changed = False
        self.working.hint()

    def _show_more(self) -> None:
        self._pad.has_changed = False
        self.working.show_more()
