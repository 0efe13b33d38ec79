"""Cards as jumps on a number line."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from kit.games.amart.cards import Card, Food
from kit.locales import _
from kit.pictures.picture import Picture
from kit.pictures.shapes import (
    ALERT,
    GOLD,
    INK,
    PAPER,
    TEAL,
    Circle,
    Path,
    Point,
    Shape,
    Text,
    at,
    box,
    number,
    polyline,
    signed,
)
from kit.pictures.tokens import BASKET, STAR, badge, card

WIDTH, HEIGHT = 760, 500
_LINE, _LEFT, _RIGHT = 400, 52, 708
_BADGE = 65
_FLOOR = (
    Path(box(0, 0, WIDTH, HEIGHT), "#e3f2ec"),
    Path(polyline([(22, _LINE), (738, _LINE)]), None, INK, 5),
)


def as_card(face: int) -> Card:
    """A card for `face` where the food doesn't matter. The same number always gets the same food."""
    return Card(tuple(Food)[face % len(Food)], face)


def sum_text(terms: Sequence[int]) -> str:
    """Such as "8 + 5 − 2", and never "+ -2"."""
    first, *others = terms or [0]
    return " ".join([number(first), *(f"{'−' if term < 0 else '+'} {abs(term)}" for term in others)])


def _jump(start: float, end: float, label: str, colour: str, part: float = 1) -> Iterator[Shape]:
    rise = min(125, 10 + 1.5 * abs(end - start))
    steps = (part * step / 16 for step in range(17))
    points = [(start + (end - start) * t, _LINE - 4 * rise * t * (1 - t)) for t in steps]
    yield Path(polyline(points), stroke=colour, width=6)
    yield Circle(*points[-1], 9, colour)
    if part == 1:
        middle = (start + end) / 2
        yield at(
            [Circle(0, 0, 25, colour), Text(0, 0, label, 28 if len(label) < 3 else 23, PAPER)],
            middle,
            _LINE - rise,
            min(1.1, 0.45 + rise / 190),
        )


def card_places(count: int, *, basket: bool = True) -> tuple[list[Point], float]:
    """The middle of each of `count` cards in a row, and the width that each has."""
    left = 215 if basket else 20
    gap = min(136, (WIDTH - 20 - left) / max(count, 1))
    return [((left + WIDTH - 20) / 2 + gap * (index - (count - 1) / 2), 122) for index in range(count)], gap


def _basket_and_cards(total: str | None, faces: Sequence[int], marked: int | None = None) -> Iterator[Shape]:
    if total is not None:
        yield at([*BASKET, Path(box(-29, -3, 58, 40, 9), PAPER, INK, 3), Text(0, 17, total, 34)], 112, 130, 1.65)
    centres, gap = card_places(len(faces), basket=total is not None)
    for index, face in enumerate(faces):
        halo = [Path(box(-62, -85, 124, 170, 18), stroke=ALERT, width=10)] if index == marked else []
        yield at([*halo, *card(as_card(face))], *centres[index], gap / 136)


def open_line(
    start: int, faces: Sequence[int], *, jumps: Sequence[int] = (), known: int = 0, marked: int | None = None
) -> Picture:
    """A basket's total and new cards, over a line that is not to scale, so that it can't be read off.

    The jumps are the cards, unless `jumps` cuts them up. The first `known` show where they land.
    """
    jumps = jumps or faces
    # Each jump has room for a badge, and shares what is left by its size.
    extra = [max(abs(jump) - 1, 0) for jump in jumps]
    unit = min(60, (_RIGHT - _LEFT - _BADGE * len(jumps)) / max(sum(extra), 1))
    lengths = list(accumulate((_BADGE + unit * more for more in extra), initial=0.0))
    xs = [(WIDTH - lengths[-1]) / 2 + length for length in lengths]
    totals = list(accumulate(jumps, initial=start))
    shapes = list(_basket_and_cards(number(start) if start else None, faces, marked))
    for index, (left, right) in enumerate(pairwise(xs)):
        shapes += _jump(left, right, signed(jumps[index]), ALERT if index == marked else TEAL)
    for index, x in enumerate(xs):
        last = index == len(jumps)
        text = number(totals[index]) if index <= known else "?" if last else ""
        shapes.append(at(badge(text, GOLD if last else PAPER), x, _LINE + 46, 1.15))
    description = _("A number line that starts at {start}, with jumps of {jumps}.").format(
        start=number(start), jumps=", ".join(map(signed, jumps))
    )
    return Picture(WIDTH, HEIGHT, _FLOOR, tuple(shapes), description=description)


def ruled_line(faces: Sequence[int], end: int, goal: int | None = None, part: float = 1) -> Picture:
    """A basket of cards over a line from 0 to `end`. The last jump is `part` of the way there."""

    def x(value: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * value / end, 1)

    ticks = " ".join(polyline([(x(n), _LINE), (x(n), _LINE + (9 if n % 5 else 19))]) for n in range(end + 1))
    labelled = range(0, end + 1, 5 if end <= 60 else 10)
    star = [] if goal is None else [at(STAR, x(goal), _LINE, 0.55)]
    totals = list(accumulate(faces, initial=0))
    reached = totals[-1 if part == 1 else -2]
    top: list[Shape] = []
    for index, (before, after) in enumerate(pairwise(totals)):
        top += _jump(x(before), x(after), signed(faces[index]), TEAL, part if index == len(faces) - 1 else 1)
    # The total's badge would half hide a label that is close to it.
    top += (Text(x(n), _LINE + 42, str(n), 28) for n in labelled if abs(x(n) - x(reached)) > 44)
    top.append(at(badge(number(reached), GOLD), x(reached), _LINE + 42))
    return Picture(
        WIDTH,
        HEIGHT,
        (*_FLOOR, Path(ticks, stroke=INK, width=3), *star),
        tuple(_basket_and_cards(number(reached), faces)),
        tuple(top),
        _("A number line. The jumps have reached {total}.").format(total=number(reached)),
    )
