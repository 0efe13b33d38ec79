"""Cards as jumps on a number line."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from kit.games.amart.cards import Card, Food
from kit.locales import _, in_a_row
from kit.pictures.amart.counter import FLOOR, HEIGHT, WIDTH, basket, card_row
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import (
    ALERT,
    GOLD,
    INK,
    PAPER,
    TEAL,
    Circle,
    Path,
    Shape,
    Text,
    at,
    box,
    number,
    polyline,
    signed,
)
from kit.pictures.tokens import STAR, badge

BESIDE_BASKET = 215
_LINE, _LEFT, _RIGHT = 400, 52, 708
_BADGE = 65
_FLOOR = (*FLOOR, Path(polyline([(22, _LINE), (738, _LINE)]), None, INK, 5))


def _jump(start: float, end: float, length: int, colour: str, part: float = 1) -> Iterator[Shape]:
    rise = min(125, 10 + 1.5 * abs(end - start))
    steps = (part * step / 16 for step in range(17))
    points = [(start + (end - start) * t, _LINE - 4 * rise * t * (1 - t)) for t in steps]
    yield Path(polyline(points), stroke=colour, width=6)
    yield Circle(*points[-1], 9, colour)
    if part == 1:
        label = signed(length)
        art = Circle(0, 0, 25, colour), Text(0, 0, label, 28 if len(label) < 3 else 23, PAPER)
        yield at(art, (start + end) / 2, _LINE - rise, min(1.1, 0.45 + rise / 190))


def _arrow(start: float, end: float, length: int, y: float, part: float) -> Iterator[Shape]:
    """Jumps that go to and fro would tangle, so each is an arrow in a lane of its own."""
    tip, way, colour = start + (end - start) * part, -1 if length < 0 else 1, ALERT if length < 0 else TEAL
    yield Path(polyline([(tip, y), (tip, _LINE)]), stroke="#35263b40", width=2)
    yield Path(polyline([(start, y), (tip - 6 * way, y)]), stroke=colour, width=9)
    yield Path(polyline([(tip, y), (tip - 18 * way, y - 12), (tip - 18 * way, y + 12)], closed=True), colour)
    yield Text(max(start, end) + 28, y, signed(length), 28, colour)


def _basket_and_cards(total: str | None, faces: Sequence[Card | int], marked: int | None = None) -> Iterator[Shape]:
    if total is not None:
        yield basket(total)
    yield from card_row(faces, left=20 if total is None else BESIDE_BASKET, marked=[marked])


def open_line(
    start: int,
    faces: Sequence[int],
    *,
    jumps: Sequence[int] = (),
    known: int = 0,
    marked: int | None = None,
    food: Food | None = None,
) -> Picture:
    """A basket's total and new cards, over a line that is not to scale, so that it can't be read off.

    The jumps are the cards, unless `jumps` cuts them up, and all go one way. The first `known` show where they land.
    """
    jumps = jumps or faces
    # Each jump has room for a badge, and shares what is left by its size.
    extra = [max(abs(jump) - 1, 0) for jump in jumps]
    unit = min(60, (_RIGHT - _LEFT - _BADGE * len(jumps)) / max(sum(extra), 1))
    lengths = list(accumulate((_BADGE + unit * more for more in extra), initial=0.0))
    way = -1 if jumps[0] < 0 else 1
    xs = [WIDTH / 2 + way * (length - lengths[-1] / 2) for length in lengths]
    totals = list(accumulate(jumps, initial=start))
    cards = [Card(food, face) if food else face for face in faces]
    shapes = list(_basket_and_cards(number(start) if start else None, cards, marked))
    for index, (before, after) in enumerate(pairwise(xs)):
        shapes += _jump(before, after, jumps[index], ALERT if index == marked or way < 0 else TEAL)
    for index, x in enumerate(xs):
        last = index == len(jumps)
        text = number(totals[index]) if index <= known else "?" if last else ""
        shapes.append(at(badge(text, GOLD if last else PAPER), x, _LINE + 46, 1.15))
    description = _("A number line that starts at {start}, with jumps of {jumps}.").format(
        start=number(start), jumps=in_a_row(map(signed, jumps))
    )
    return Picture(WIDTH, HEIGHT, _FLOOR, tuple(shapes), description=description)


def ruled_line(faces: Sequence[int], end: int, goal: int | None = None, part: float = 1, *, low: int = 0) -> Picture:
    """A basket of cards over a line from `low` to `end`. The last jump is `part` of the way there."""

    def x(value: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (value - low) / (end - low), 1)

    marks = range(low, end + 1)
    ticks = " ".join(polyline([(x(n), _LINE), (x(n), _LINE + (9 if n % 5 else 19))]) for n in marks)
    labelled = [n for n in marks if n % (5 if len(marks) <= 61 else 10) == 0]
    star = [] if goal is None else [at(STAR, x(goal), _LINE, 0.55)]
    below_zero = [Path(box(0, 222, x(0), HEIGHT - 222), "#ffd9d4")] if low < 0 else []
    totals = list(accumulate(faces, initial=0))
    reached = totals[-1 if part == 1 else -2]
    top: list[Shape] = []
    for index, (before, after) in enumerate(pairwise(totals)):
        gone = part if index == len(faces) - 1 else 1
        if low < 0:
            top += _arrow(x(before), x(after), faces[index], 240 + index * min(32, 150 / len(faces)), gone)
        else:
            top += _jump(x(before), x(after), faces[index], TEAL, gone)
    # The total's badge would half hide a label that is close to it.
    top += (Text(x(n), _LINE + 42, number(n), 28) for n in labelled if abs(x(n) - x(reached)) > 48)
    top.append(at(badge(number(reached), GOLD), x(reached), _LINE + 42))
    return Picture(
        WIDTH,
        HEIGHT,
        (*FLOOR, *below_zero, _FLOOR[-1], Path(ticks, stroke=INK, width=3), *star),
        tuple(_basket_and_cards(number(reached), faces)),
        tuple(top),
        _("A number line. The jumps have reached {total}.").format(total=number(reached)),
    )
