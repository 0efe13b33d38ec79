"""What notebooks/play-together.ipynb calls. Children's places are stored under a hash of that code, so this stays."""

from kit.classroom.tables.lobby import Lobby
from kit.screens.host import Shown, show


def play_together(*, language: str | None = None) -> Shown:
    """A child's table, or the tables to choose from."""
    return show(Lobby, language)
