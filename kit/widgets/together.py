"""Either game, played from several devices of a class."""

from kit.classroom import attendance
from kit.classroom.tables.lobby import Lobby
from kit.widgets.screen import Screen


def play_together(*, language: str | None = None) -> Screen:
    """A child's table, or the tables to choose from."""
    return Screen(lambda: Lobby(attendance.current()), language)
