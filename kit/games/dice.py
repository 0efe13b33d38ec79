"""The roll of a die, from a seed or from a real one, and the draw for who starts."""

from collections.abc import Sequence

from kit.core.arguments import whole_number
from kit.core.chance import Chance
from kit.games.errors import IllegalMove
from kit.locales import _


def die_value(faces: Sequence[int], seed: int, rolls_so_far: int, real_die: object) -> int:
    """What a real die showed, or else the seed's next roll, which undo can't change."""
    if real_die is None:
        return Chance(seed, "die", rolls_so_far).pick(faces)
    return whole_number(real_die, min(faces), max(faces), _("A roll"), IllegalMove)


def draw_first(players: int, seed: int) -> int:
    """The seat that starts. Each is as likely, and the draw says nothing about the seed's rolls or cards."""
    return Chance(seed, "first").between(0, players - 1)
