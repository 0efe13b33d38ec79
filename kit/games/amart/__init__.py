"""A-Mart: walk the aisles, collect cards face down and know your total at the till."""

from kit.games.amart.cards import Hand
from kit.games.amart.game import Game
from kit.games.amart.till import checkout
from kit.games.amart.track import Track

__all__ = ["Game", "Hand", "Track", "checkout"]
