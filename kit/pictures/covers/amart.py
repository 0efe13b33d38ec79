"""A short aisle, with two pawns in it."""

from kit.games.amart import Track
from kit.pictures.amart.supermarket import Supermarket
from kit.pictures.drawing.picture import Picture

_AISLE = "apple\nbanana bread guide\nstrawberry\nice-cream\ncheese hedgehog\ndrink\nbanana\nbread\ncheese"


def cover() -> Picture:
    return Supermarket(Track.from_text(_AISLE)).picture([2, 7])
