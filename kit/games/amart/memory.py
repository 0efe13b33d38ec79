"""A bot's running total, with slips like a child's."""

from collections.abc import Iterable

from kit.core.chance import Chance
from kit.games.amart.cards import Card


def remembered(seen: Iterable[Card | None], chance: Chance, slips: int = 0) -> int:
    """The total after `seen`, where `slips` in 100 changes go wrong."""
    held: list[int] = []
    total = 0
    for card in seen:
        if card:
            held.append(card.number)
        change = held[-1] if card else -held.pop()
        if change and chance.between(1, 100) <= slips:
            # Counted on wrongly, left out, or a minus taken for a plus.
            change = chance.pick([change - 1, change + 1, 0, -change if change < 0 else change + 2])
        total += change
    return total
