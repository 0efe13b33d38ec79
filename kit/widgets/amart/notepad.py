"""A beginner's notepad: one page for each player."""

from collections.abc import Iterable, Mapping

from kit.games.amart.game import PLAYERS
from kit.locales import _
from kit.widgets.view import Node, el

_MAX_NOTES = 400


class Notepad:
    def __init__(self, notes: Iterable[tuple[int, str]] = ()) -> None:
        self._notes = dict(notes)

    def read(self, typed: Mapping[str, str]) -> None:
        for seat in range(PLAYERS[-1]):
            if (text := typed.get(f"notes-{seat}")) is not None:
                self._notes[seat] = text[:_MAX_NOTES]

    @property
    def notes(self) -> list[tuple[int, str]]:
        return list(self._notes.items())

    def view(self, seat: int, name: str) -> Node:
        field = el(
            "textarea",
            name=f"notes-{seat}",
            value=self._notes.get(seat, ""),
            rows=2,
            maxlength=_MAX_NOTES,
            spellcheck="false",
        )
        return el(
            "label.notepad",
            el("span.who", _("{name}'s notepad").format(name=name)),
            field,
            key=f"notes-{seat}",
        )
