"""What every way to answer can do."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

V = TypeVar("V")


class Way(ABC, Generic[V]):
    @abstractmethod
    def read(self, typed: object) -> V:
        """Raises UnreadableAnswer for anything that is no answer of this kind."""

    @abstractmethod
    def write(self, value: V) -> str:
        """Text that reads back as `value`."""

    @abstractmethod
    def on_paper(self) -> str:
        """What a worksheet tells a child to do, where the screen has buttons."""

    def same(self, one: V, other: V) -> bool:
        return one == other

    def objection(self, value: V, right: V) -> str | None:
        """Why an answer that is as good as `right` has to be written again. That is no miss."""
        return None

    def about_miss(self, value: V, right: V) -> str | None:
        """What can be said of a wrong answer that is no named mistake."""
        return None
