"""The steps that every lesson has: a worked example, and an exit ticket."""

from collections.abc import Sequence

from kit import exercises
from kit.activities.parts.open_ended import OpenEnded
from kit.locales import _
from kit.screens.host import Shown, show
from kit.screens.layout import feedback, say, table
from kit.screens.questions.practice import Practice
from kit.screens.view import Scene, button, el

__all__ = ["exit_ticket", "worked_example"]


class _WorkedExample(OpenEnded):
    changing = ("_shown",)

    def __init__(self, skill: str, level: int, seed: int) -> None:
        super().__init__()
        self._exercise = exercises.make(skill, level, seed)
        self._shown = 0

    def scene(self) -> Scene:
        exercise, told = self._exercise, self._exercise.steps[: max(self._shown - 1, 0)]
        picture = told[-1].picture if told else exercise.picture
        if finished := len(told) == len(exercise.steps):
            control = el(".row", button(_("Watch again"), self._go_on, data_first=True))
        else:
            control = button(_("And then?") if self._shown else _("Show me how"), self._go_on, "main.big")
        remark = feedback(told[-1].text if told else "", "right" if finished else "hint")
        # The question waits, so that the lesson's own idea is read first.
        return table(
            picture, say(exercise.prompt if self._shown else _("Let's try one.")), (remark, control), variant="question"
        ).done_if(finished)

    def _go_on(self) -> None:
        self._shown = (self._shown + 1) % (len(self._exercise.steps) + 2)


def worked_example(skill: str, *, level: int = 1, seed: int = 0, language: str | None = None) -> Shown:
    """One question, solved a step at a time."""
    return show(lambda: _WorkedExample(skill, level, seed), language)


def exit_ticket(
    skill: str | Sequence[str], *, level: int = 2, seed: int | None = None, language: str | None = None
) -> Shown:
    """Three questions with one try each and no hints."""
    return show(lambda: Practice(skill, 3, level, seed, helped=False), language)
