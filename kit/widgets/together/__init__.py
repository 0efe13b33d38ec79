"""Either game, played from several devices of a class."""

from kit.widgets import attendance
from kit.widgets.screen import Screen
from kit.widgets.together.lobby import Lobby


def play_together(*, language: str | None = None) -> Screen:
    """A child's table, or the tables to choose from."""
    return Screen(lambda: Lobby(attendance.current()), language)
