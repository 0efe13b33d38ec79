"""The words that children put after a number, in any of our languages."""

from difflib import get_close_matches
from enum import StrEnum


class Unit(StrEnum):
    SQUARES = "squares"
    DIRHAMS = "dirhams"
    POINTS = "points"
    REGIONS = "regions"
    RUGS = "rugs"
    CARDS = "cards"
    LENGTH = "length"
    ANY = "any"
    """A counting word that suits every question."""


_WORDS = {
    Unit.SQUARES: "square, squares, sq, square unit, square units, tile, tiles, 칸, 格, 個格子, 格子, 方格",
    Unit.DIRHAMS: "dirham, dirhams, dh, coin, coins, 디르함, 원, 元, 塊, 迪拉姆",
    Unit.POINTS: "point, points, pt, pts, 점, 分, 點",
    Unit.REGIONS: "region, regions, piece, pieces, 영역, 구역, 區, 區域, 個區域",
    Unit.RUGS: "rug, rugs, carpet, carpets, 양탄자, 地毯",
    Unit.CARDS: "card, cards, 장, 張",
    Unit.LENGTH: "edge, edges, side, sides, m, cm, mm, km, metre, metres, meter, meters, 미터, 公尺, 公分",
    Unit.ANY: "unit, units, in all, in total, altogether, 개, 個, 个",
}
_UNITS = {word: unit for unit, words in _WORDS.items() for word in words.split(", ")}


def unit_named(word: str) -> Unit | None:
    """The unit that lower-case `word` names. A slip in spelling a longer word is forgiven."""
    close = get_close_matches(word, _UNITS, n=1, cutoff=0.8 if len(word) > 4 else 1)
    return _UNITS[close[0]] if close else None
