"""A position that someone has set up to play from. It lasts from game to game, and can be edited again."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from kit.exercises.quizzes import Written

GameT = TypeVar("GameT")


@dataclass
class Position(ABC, Generic[GameT]):
    """A position to start a game from.

    Its fields are JSON data, and their defaults are the usual start. Text is kept as typed, right or wrong.
    """

    is_chosen: bool = field(default=True, compare=False)
    """Whether the next game starts from it."""

    @property
    def is_usual(self) -> bool:
        return self == type(self)()

    @property
    def is_in_use(self) -> bool:
        return self.is_chosen and not self.is_usual

    @abstractmethod
    def read(self, typed: Mapping[str, str]) -> None:
        """Take in the editor's fields."""

    @abstractmethod
    def applied_to(self, usual: GameT, names: Sequence[str]) -> GameT:
        """A game with the players, rules and seed of `usual` that starts here. Raises MalformedInput."""

    @abstractmethod
    def as_question(self, players: int) -> Written:
        """A question that shows it, for its author to reword. Raises MalformedInput if nothing is set up."""
