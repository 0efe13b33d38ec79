"""Chance that comes from a seed, and is the same on every Python version."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from typing import TypeVar

from kit.core.arguments import whole_number
from kit.locales import _

T = TypeVar("T")


def seed_from(seed: object) -> int:
    """`seed` once checked, or a fresh one for None."""
    if seed is None:
        # Small enough to pass through JSON tools that hold numbers as doubles.
        return secrets.randbits(48)
    return whole_number(seed, -(2**63), 2**64, _("The seed"))


class Chance:
    """A stream of draws for one purpose. Saved games replay through it, so its results must never change."""

    def __init__(self, seed: int, *purpose: str | int) -> None:
        self._key = "/".join(map(str, (seed, *purpose)))
        self.draws = 0

    def between(self, low: int, high: int) -> int:
        digest = hashlib.sha256(f"{self._key}/{self.draws}".encode()).digest()
        self.draws += 1
        return low + int.from_bytes(digest) % (high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.between(0, len(items) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.between(0, last)) for last in reversed(range(len(left)))]
