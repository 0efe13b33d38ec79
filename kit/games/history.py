"""What both games share: a list of moves, with undo, saving and replay."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Self, TypeVar

from kit.games import saving
from kit.games.errors import IllegalMove, MalformedInput, quoted
from kit.locales import _

StateT = TypeVar("StateT")
EventT = TypeVar("EventT")


@dataclass(frozen=True)
class _Step(Generic[StateT, EventT]):
    move: saving.Move
    state: StateT
    events: tuple[EventT, ...]


class RecordedGame(ABC, Generic[StateT, EventT]):
    """A game as its first state and the steps since. States are immutable, so a refused move leaves no trace."""

    players: int
    _name: ClassVar[str]
    _move_names: ClassVar[tuple[str, ...]]

    def __init__(self, start: StateT) -> None:
        self._start = start
        self._steps: list[_Step[StateT, EventT]] = []

    @abstractmethod
    def _setup(self) -> dict[str, object]:
        """Every argument of the constructor as JSON data, so that new defaults never alter a saved game."""

    @property
    def state(self) -> StateT:
        """Everything about this moment, secrets included."""
        return self._steps[-1].state if self._steps else self._start

    @property
    def moves(self) -> list[saving.Move]:
        return [step.move for step in self._steps]

    @property
    def events(self) -> list[EventT]:
        """All that has happened so far, oldest first."""
        return [event for step in self._steps for event in step.events]

    def _record(self, move: saving.Move, state: StateT, events: Sequence[EventT]) -> list[EventT]:
        self._steps.append(_Step(move, state, tuple(events)))
        return list(events)

    def undo(self) -> None:
        """Take back the last move."""
        if not self._steps:
            raise IllegalMove(_("There is no move to take back."))
        self._steps.pop()

    def to_json(self) -> str:
        return saving.write(self._name, self._setup(), self.moves)

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        """Replay a saved game. Raises MalformedInput, which names what is wrong with it."""
        setup, moves = saving.read(text, cls._name)
        settings = inspect.signature(cls).parameters.keys()
        missing = sorted(name for name in settings if setup.get(name) is None)
        if wrong := missing or sorted(setup.keys() - settings):
            raise MalformedInput(
                _("The saved game's set-up has a missing or unknown setting: {name}.").format(name=quoted(wrong[0]))
            )
        game = cls(**setup)
        for number, move in enumerate(moves, start=1):
            try:
                game._replay(move)
            except IllegalMove as error:
                raise MalformedInput(
                    _("Move {number} of the saved game can't be played. {reason}").format(number=number, reason=error)
                ) from None
        return game

    def _replay(self, move: object) -> None:
        match move:
            case [name, *arguments] if name in self._move_names:
                method = getattr(self, name)
                try:
                    inspect.signature(method).bind(*arguments)
                except TypeError:
                    pass
                else:
                    method(*arguments)
                    return
        raise IllegalMove(_("{move} is not a move of this game.").format(move=quoted(move)))
