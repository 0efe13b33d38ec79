"""A-Mart on screen."""

from collections.abc import Sequence
from typing import Literal

from kit.core.errors import MalformedInput
from kit.exercises.bank import skill_names
from kit.games.amart import Game
from kit.games.amart.till import DEFAULT_PENALTIES
from kit.locales import _
from kit.screens.amart.table import AMartTable
from kit.screens.host import Shown, show
from kit.screens.table.game_flow import Opening
from kit.screens.table.seats import Bots
from kit.screens.table.settings import Settings


def play_amart(
    players: int = 2,
    level: str = "beginner",
    *,
    seed: int | None = None,
    names: Sequence[str] | None = None,
    game: Game | None = None,
    bots: Bots | None = None,
    maths: bool | Literal["till"] = False,
    skills: str | Sequence[str] | None = None,
    penalties: Sequence[int] = DEFAULT_PENALTIES,
    ask_who: bool = False,
    language: str | None = None,
) -> Shown:
    """A widget that plays A-Mart from its set-up screen, or plays on from `game`.

    Given `skills`, it asks about only those. With `ask_who`, it asks only how many people are playing.
    """
    if game is not None and not isinstance(game, Game):
        raise MalformedInput(_("Only a game of A-Mart can be played here."))
    if not isinstance(maths, bool) and maths != "till":
        raise MalformedInput(_("maths is one of: {choices}.").format(choices='True, False, "till"'))
    opening = Opening(
        bool(game),
        seed,
        names,
        bots,
        Settings(bool(maths), each_card=maths != "till"),
        None if skills is None else skill_names(skills),
        bool(ask_who),
    )
    return show(lambda: AMartTable(game or Game(players, level, seed, penalties=penalties), opening), language)
