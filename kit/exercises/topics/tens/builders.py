"""Finding the groups of cards that make ten."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from kit.exercises.answers.kinds.picked import Grouping


@lru_cache(maxsize=512)
def _most(cards: tuple[int, ...], largest: int) -> Grouping:
    if not cards:
        return ()
    first, rest = cards[0], cards[1:]
    partners = (others for size in range(largest) for others in combinations(rest, size) if first + sum(others) == 10)
    using_first = [((first, *others), *_most(tuple(left_over(rest, [others])), largest)) for others in partners]
    return max([*using_first, _most(rest, largest)], key=len)


def most_tens(cards: Sequence[int], largest: int = 10) -> Grouping:
    """As many tens as `cards` can make at once, in groups of up to `largest`."""
    return _most(tuple(sorted(cards, reverse=True)), largest)


def left_over(cards: Sequence[int], groups: Iterable[Sequence[int]]) -> list[int]:
    return sorted((Counter(cards) - Counter(card for group in groups for card in group)).elements(), reverse=True)


def used_twice(cards: Sequence[int], groups: Iterable[Sequence[int]]) -> int | None:
    """A card that is in `groups` more often than in `cards`."""
    return next(iter(Counter(card for group in groups for card in group) - Counter(cards)), None)
