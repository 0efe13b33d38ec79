"""Marrakech on screen."""

from collections.abc import Sequence

from kit.core.errors import MalformedInput
from kit.exercises.bank import skill_names
from kit.games.marrakech import Game
from kit.locales import _
from kit.screens.host import Shown, show
from kit.screens.marrakech.table import MarrakechTable
from kit.screens.table.game_flow import Opening
from kit.screens.table.seats import Bots
from kit.screens.table.settings import Settings


def play_marrakech(
    players: int = 3,
    *,
    seed: int | None = None,
    names: Sequence[str] | None = None,
    game: Game | None = None,
    bots: Bots | None = None,
    maths: bool = False,
    skills: str | Sequence[str] | None = None,
    ask_who: bool = False,
    language: str | None = None,
) -> Shown:
    """A widget that plays Marrakech from its set-up screen, or plays on from `game`.

    Given `skills`, it asks about only those. With `ask_who`, it asks only how many people are playing.
    """
    if game is not None and not isinstance(game, Game):
        raise MalformedInput(_("Only a game of Marrakech can be played here."))
    if not isinstance(maths, bool):
        raise MalformedInput(_("maths is one of: {choices}.").format(choices="True, False"))
    chosen = None if skills is None else skill_names(skills)
    opening = Opening(bool(game), seed, names, bots, Settings(maths), chosen, bool(ask_who))
    return show(lambda: MarrakechTable(game or Game(players, seed), opening), language)
