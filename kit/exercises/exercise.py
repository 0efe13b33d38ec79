"""A question with its help, and the marking of an answer to it."""

from dataclasses import dataclass, field
from enum import StrEnum

from kit.exercises.reading import UnreadableAnswer, read_number
from kit.exercises.units import Unit
from kit.locales import _, resolve, speaking
from kit.pictures.picture import Picture


class Verdict(StrEnum):
    CORRECT = "correct"
    WRONG = "wrong"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Remark:
    """One sentence or two, and the picture that shows it."""

    text: str
    picture: Picture


@dataclass(frozen=True)
class Mistake:
    """`value` is what a child who makes this mistake would answer."""

    name: str
    value: int
    remark: Remark


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    message: str
    mistake: str | None = None
    picture: Picture | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Exercise:
    prompt: str
    picture: Picture = field(repr=False)
    value: int = field(repr=False)
    unit: Unit = field(repr=False)
    hints: tuple[Remark, ...] = field(repr=False)
    steps: tuple[Remark, ...] = field(repr=False)
    """The worked solution. The last step states the answer."""
    mistakes: tuple[Mistake, ...] = field(repr=False)
    language: str = field(default_factory=resolve, repr=False)

    @property
    def solution(self) -> str:
        return str(self.value)

    def check(self, typed: object) -> Result:
        """Mark an answer. One that is unreadable is no attempt."""
        with speaking(self.language):
            try:
                value = read_number(typed, self.unit)
            except UnreadableAnswer as error:
                return Result(Verdict.UNREADABLE, str(error))
            if value == self.value:
                last = self.steps[-1]
                return Result(Verdict.CORRECT, _("Yes! {reason}").format(reason=last.text), None, last.picture)
            for mistake in self.mistakes:
                if value == mistake.value:
                    return Result(Verdict.WRONG, mistake.remark.text, mistake.name, mistake.remark.picture)
            return Result(
                Verdict.WRONG,
                _("Not yet. {hint}").format(hint=self.hints[0].text),
                None,
                self.hints[0].picture,
            )

    def _repr_svg_(self) -> str:
        return self.picture.to_svg()
