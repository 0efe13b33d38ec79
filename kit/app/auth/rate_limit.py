"""A rate limiter that slows guessing, without ever shutting out those who know the answer."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

FREE_MISSES = 10
FORGIVEN_SECONDS = 5
GAP_SECONDS = 0.5
MAX_WAITING = 40
"""From one address: more than a class."""


class TooMany(Exception):
    pass


class RateLimiter:
    """Limits guesses at a code or a secret. After a few misses, all tries queue and are checked one at a time.

    A right try waits like a wrong one, or a guesser would learn the outcome from the wait. The queue is one for all
    addresses and cookies, since a guesser can change both.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._forgiven_at = self._next_turn = clock()
        self._waiting = Counter[str]()

    def missed(self) -> None:
        now = self._clock()
        self._forgiven_at = min(
            max(self._forgiven_at, now) + FORGIVEN_SECONDS, now + 3 * FREE_MISSES * FORGIVEN_SECONDS
        )

    @contextmanager
    def turn(self, address: str) -> Iterator[float]:
        """Gives the seconds to wait, within the block, before the try is checked."""
        now = self._clock()
        if self._waiting[address] >= MAX_WAITING:
            raise TooMany
        if self._forgiven_at - now > (FREE_MISSES - 1) * FORGIVEN_SECONDS:
            self._next_turn = max(self._next_turn, now) + GAP_SECONDS
        self._waiting[address] += 1
        try:
            yield max(self._next_turn - now, 0)
        finally:
            self._waiting -= Counter([address])
