"""What a screen reports of a child's work: the questions that they meet, their help, and their answers."""

from dataclasses import dataclass, fields
from enum import StrEnum


class Kind(StrEnum):
    PRACTICE = "practice"
    TICKET = "ticket"
    CHECK = "check"
    """Before or after a unit, with no hint and no mark shown."""
    GAME = "game"
    FIND = "find"
    """One of the right answers to a challenge. Its level is the tier that it reaches."""
    PREDICTION = "prediction"
    SPOTTING = "spotting"
    """Finding somebody else's mistake, and putting it right."""
    EXPLANATION = "explanation"


SCORED = Kind.PRACTICE, Kind.TICKET, Kind.CHECK, Kind.GAME
UNMARKED = "unmarked"
"""The verdict on a prediction or an explanation."""


class Ending(StrEnum):
    ALONE = "alone"
    HINTED = "hinted"
    """Right at the first try, after asking for a hint."""
    RETRIED = "retried"
    """Right after a miss."""
    SHOWN = "shown"
    LEFT = "left"

    @classmethod
    def of(cls, *, is_right: bool, has_missed: bool = False, hints: int = 0, is_shown: bool = False) -> "Ending":
        if not is_right:
            return cls.SHOWN if is_shown else cls.LEFT
        return cls.RETRIED if has_missed else cls.HINTED if hints else cls.ALONE


@dataclass(frozen=True, kw_only=True)
class PosedQuestion:
    """A question, as the records know it."""

    kind: str
    skill: str = ""
    level: int | None = None
    seed: str | None = None
    """Text, as a seed may have 64 bits. A question that came up in a game has the game's seed, and no level."""
    prompt: str = ""
    solution: str = ""
    """Empty if there are many."""


@dataclass(frozen=True)
class Help:
    """What one tap has brought a child."""

    hints: int = 0
    offered: int = 0
    """Hints that were not asked for."""
    is_shown: bool = False
    """Whether the child has been given the solution, and so can't answer any more."""


@dataclass(frozen=True)
class Attempt:
    kind: str
    answer: str
    verdict: str
    skill: str = ""
    level: int | None = None
    seed: str | None = None
    prompt: str = ""
    mistake: str | None = None
    reply: str = ""
    hints: int = 0
    """How many had been asked for before this answer."""
    number: int = 1
    """Which try this was."""
    solution: str = ""

    @property
    def is_right(self) -> bool:
        return self.verdict == "correct"

    @property
    def is_wrong(self) -> bool:
        return self.verdict == "wrong"

    @property
    def question(self) -> PosedQuestion:
        return PosedQuestion(**{field.name: getattr(self, field.name) for field in fields(PosedQuestion)})
