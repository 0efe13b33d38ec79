"""Paying a fine: the squares to pay for, a purse, and the tray that coins go onto."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from kit.games.marrakech.purse import Purse
from kit.locales import _
from kit.pictures.counter import HEIGHT, WIDTH, writing
from kit.pictures.picture import Picture
from kit.pictures.shapes import INK, PAPER, TEAL, Path, Shape, Text, at, box
from kit.pictures.tokens import coin

_PANEL = 350
_GROUND = Path(box(0, 0, WIDTH, HEIGHT), "#f8e7c5")
_LEFT, _RIGHT = 20, WIDTH - 20 - _PANEL


def coin_rows(
    purse: Purse, left: float, top: float, *, counted: bool = False, scale: float = 0.62, across: int = 5
) -> Iterator[Shape]:
    """If `counted`, each has the worth so far under it."""
    gap, totals = 108 * scale, list(accumulate(purse.coins))
    roomy = len(totals) <= 15
    for place, value in enumerate(purse.coins):
        x, y = left + gap * (place % across + 0.5), top + gap * (1.32 if roomy else 1) * (place // across) + gap / 2
        yield at(coin(value), x, y, scale * (1 if value == 5 else 0.86))
        if counted and roomy:
            yield Text(x, y + 0.63 * gap, str(totals[place]), round(0.36 * gap), TEAL)


def purse_words(purse: Purse) -> str:
    return _("Coins of 5: {fives}. Coins of 1: {ones}.").format(fives=purse.fives, ones=purse.ones)


def paying(fine: int, kept: Purse, paid: Purse, *, covered: int = 0, counted: bool = False) -> Picture:
    """The fine is a strip of squares in fives, of which the first `covered` are paid for."""
    side = min(44, 660 / fine)
    left = (WIDTH - side * fine - 12 * ((fine - 1) // 5)) / 2
    strip = [
        Path(box(left + side * n + 12 * (n // 5), 76, side, side), "#2469c9" if n < covered else PAPER, INK, 3)
        for n in range(fine)
    ]
    floor = (
        _GROUND,
        writing(_("Fine: {fine}").format(fine=fine), 40, 44),
        Path(box(_LEFT, 140, _PANEL, 345, 22), "#e9cfa4", "#8f4a2b"),
        Path(box(_RIGHT, 140, _PANEL, 345, 22), PAPER, TEAL),
        writing(_("Your purse"), 168, 30, x=_LEFT + _PANEL / 2, room=_PANEL),
        writing(_("You pay"), 168, 30, x=_RIGHT + _PANEL / 2, room=_PANEL),
    )
    return on_the_tray(Picture(WIDTH, HEIGHT, floor, top=tuple(strip)), kept, paid, counted=counted)


def on_the_tray(picture: Picture, kept: Purse, paid: Purse, *, counted: bool = False) -> Picture:
    """A picture from `paying`, with its coins moved."""
    coins = *coin_rows(kept, _LEFT + 8, 194), *coin_rows(paid, _RIGHT + 8, 194, counted=counted)
    words = _("In your purse: {kept} Paid: {paid}").format(kept=purse_words(kept), paid=purse_words(paid))
    return replace(picture, pieces=coins, description=words)


def one_purse(purse: Purse, line: str = "", *, counted: bool = False) -> Picture:
    """Up to 15 coins on their own, over a `line` of working."""
    scale = 1.25 if len(purse.coins) <= 5 else 0.9
    gap, rows = 108 * scale, (len(purse.coins) + 4) // 5
    left = (WIDTH - gap * min(len(purse.coins), 5)) / 2
    coins = coin_rows(purse, left, 215 - rows * gap * 1.3 / 2, counted=counted, scale=scale)
    shapes = *coins, writing(line, HEIGHT - 44, 50)
    return Picture(WIDTH, HEIGHT, (_GROUND,), shapes, description=f"{purse_words(purse)} {line}")


def with_purse(board: Picture, purse: Purse, *, counted: bool = False) -> Picture:
    """A picture of the board, beside up to 15 coins."""
    panel = Path(box(board.width, 0, 340, board.height), "#e9cfa4")
    coins = coin_rows(purse, board.width + 16, 50, counted=counted, scale=0.95, across=3)
    return board.beside(340, [panel], coins, purse_words(purse))
