"""A beginner's notepad: one page for each player."""

from kit.locales import _
from kit.widgets.activity import Page
from kit.widgets.view import Node, el

_MAX_NOTES = 400


class Notepad:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._notes: dict[int, str] = {}
        page.typed = {}

    def read(self, seats: range) -> None:
        """Keep what the page sent with the latest action."""
        for seat in seats:
            if (text := self._page.typed.get(f"notes-{seat}")) is not None:
                self._notes[seat] = text[:_MAX_NOTES]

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
