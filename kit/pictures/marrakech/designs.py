"""The rug designs that a child can earn. Each is a motif for one square, within about 26 units of the origin."""

import math
from collections.abc import Callable

from kit.pictures.drawing.shapes import Circle, Path, Shapes, dots, polyline

CREAM = "#fff3d6"


def _round(count: int, *reaches: float) -> list[tuple[float, float]]:
    """Points round the origin, from the top, at each of `reaches` in turn."""
    angles = (2 * math.pi * point / count for point in range(count))
    return [(far * math.sin(it), -far * math.cos(it)) for it, far in zip(angles, reaches * count, strict=False)]


def _star(dark: str) -> Shapes:
    return (Path(polyline(_round(10, 27, 13), closed=True), CREAM, dark, 3),)


def _heart(dark: str) -> Shapes:
    return (Path("M0 24 C-46 -6 -14 -36 0 -12 C14 -36 46 -6 0 24 Z", CREAM, dark, 3),)


def _flower(dark: str) -> Shapes:
    petals = _round(6, 16)
    return dots(petals, dark, 22), dots(petals, CREAM, 16), Circle(0, 0, 8, dark)


def _moon(dark: str) -> Shapes:
    crescent = Path("M8 -25 C-34 -28 -34 30 10 25 Q19 23 23 15 C-6 20 -14 -12 8 -25 Z", CREAM, dark, 3)
    return crescent, dots([(13, -4)], CREAM, 9)


def _fish(dark: str) -> Shapes:
    body = "M-26 0 C-16 -24 6 -20 13 -5 L25 -16 L25 16 L13 5 C6 20 -16 24 -26 0 Z"
    return Path(body, CREAM, dark, 3), dots([(-14, -3)], dark, 6), Path("M-4 -9 Q1 0 -4 9", stroke=dark, width=3)


def _sun(dark: str) -> Shapes:
    return Path(polyline(_round(20, 27, 17), closed=True), CREAM), Circle(0, 0, 12, CREAM, dark)


def _butterfly(dark: str) -> Shapes:
    wings = "M0 0 C-8 -36 -40 -22 -15 1 C-34 18 -8 36 0 6 C8 36 34 18 15 1 C40 -22 8 -36 0 0 Z"
    return (
        Path(wings, CREAM, dark, 3),
        Path("M0 -12 L0 15", stroke=dark, width=6),
        dots([(-14, -12), (14, -12)], dark, 6),
    )


def _paw(dark: str) -> Shapes:
    toes = [(-20, -3), (-8, -18), (8, -18), (20, -3)]
    pad = Path("M0 -3 C10 -3 24 22 10 24 Q0 20 -10 24 C-24 22 -10 -3 0 -3 Z", CREAM, dark, 3)
    return dots(toes, dark, 17), dots(toes, CREAM, 12), pad


DESIGNS: dict[str, Callable[[str], Shapes]] = {
    "star": _star,
    "heart": _heart,
    "flower": _flower,
    "moon": _moon,
    "fish": _fish,
    "sun": _sun,
    "butterfly": _butterfly,
    "paw": _paw,
}
"""Each takes the dark shade of the rug's colour. Their names are stored, so none may change."""
