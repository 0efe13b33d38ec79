"""A-Mart on screen."""

from collections.abc import Sequence

from kit.games.amart import Game
from kit.widgets.amart.table import AMartTable
from kit.widgets.screen import Screen


def play_amart(
    players: int = 2,
    level: str = "beginner",
    *,
    seed: int | None = None,
    names: Sequence[str] | None = None,
    game: Game | None = None,
    language: str | None = None,
) -> Screen:
    """A widget that plays A-Mart from its set-up screen, or plays on from `game`."""
    return Screen(
        lambda: AMartTable(game or Game(players, level, seed), names, seed, prepared=bool(game)), language
    )
