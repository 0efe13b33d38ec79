"""A-Mart on screen."""

from collections.abc import Sequence

from kit.games import MalformedInput
from kit.games.amart import Game
from kit.locales import _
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
    if game is not None and not isinstance(game, Game):
        raise MalformedInput(_("Only a game of A-Mart can be played here."))
    return Screen(lambda: AMartTable(game or Game(players, level, seed), names, seed, prepared=bool(game)), language)
