"""Hands of cards that the A-Mart deck can deal."""

from collections.abc import Sequence

from kit.core.chance import Chance
from kit.games.amart.cards import DEFAULT_FACES, DOUBLE, Face

PLUS = tuple(face for face in DEFAULT_FACES if face != DOUBLE and face > 0)
MINUS = tuple(face for face in DEFAULT_FACES if face != DOUBLE and face < 0)


def dealt(chance: Chance, plus: int, minus: int = 0) -> list[int]:
    """So many number cards of each kind, shuffled. Each of seven foods has every face, so faces may repeat."""
    return chance.shuffled([*(chance.pick(PLUS) for _ in range(plus)), *(chance.pick(MINUS) for _ in range(minus))])


def with_doubles(chance: Chance, cards: Sequence[int], doubles: int) -> list[Face]:
    """`cards` with Doubles among them, never first or last."""
    row: list[Face] = list(cards)
    for _ in range(doubles):
        row.insert(chance.between(1, len(row) - 1), DOUBLE)
    return row


def doubles_of(count: int) -> list[Face]:
    return [DOUBLE] * count


def numbers_of(row: Sequence[Face]) -> list[int]:
    return [face for face in row if face != DOUBLE]


def doubled_at_once(row: Sequence[Face]) -> int:
    """The total if a Double acted where it lies, as it does not in the game."""
    total = 0
    for face in row:
        total = 2 * total if face == DOUBLE else total + face
    return total
