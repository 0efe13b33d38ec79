"""Marrakech on screen."""

from collections.abc import Sequence

from kit.games.marrakech import Game
from kit.widgets.marrakech.table import MarrakechTable
from kit.widgets.screen import Screen


def play_marrakech(
    players: int = 3,
    *,
    seed: int | None = None,
    names: Sequence[str] | None = None,
    game: Game | None = None,
    language: str | None = None,
) -> Screen:
    """A widget that plays Marrakech from its set-up screen, or plays on from `game`."""
    return Screen(
        lambda: MarrakechTable(game or Game(players, seed), names, seed, prepared=bool(game)), language
    )
