"""The six faces of Assam's die: what each would cost, and how often each number comes up."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from kit.games.marrakech.board import Board
from kit.games.marrakech.game import DIE
from kit.games.marrakech.grid import Facing, Pose
from kit.games.marrakech.risk import stops
from kit.locales import _, in_a_row
from kit.pictures.amart.counter import counter, writing
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import GOLD, INK, PAPER, TEAL, Path, Shape, Shapes, Text, at, box, polyline
from kit.pictures.marrakech.market import FULL_MARKET, way_name
from kit.pictures.tokens import arrow, badge, die

_ROW, _COLUMN = 106, 116


def fraction(above: int, below: int) -> Shapes:
    return Text(0, -24, str(above), 40), Path("M-24 0 L24 0", stroke=INK), Text(0, 25, str(below), 40)


def rolls_marked(assam: Pose, ways: Sequence[Facing]) -> Iterator[Shape]:
    """On each square where he may stop, the roll that takes him there."""
    for way in ways:
        for roll, square in enumerate(stops(Pose(assam.square, way)), start=1):
            x, y = FULL_MARKET.centre(square)
            yield at(badge(str(roll), TEAL, PAPER), x + 24, y + 24, 0.95)


def odds(
    board: Board,
    assam: Pose,
    columns: Mapping[Facing, Sequence[object]],
    *,
    marked: Collection[int] = (),
    totals: Sequence[object] = (),
) -> Picture:
    """The board beside the six faces. Each way has a column with a note for each roll, or none."""
    left, width = FULL_MARKET.side, 150 + _COLUMN * len(columns)
    xs = [left + 140 + _COLUMN * (place + 0.5) for place in range(len(columns))]
    shapes: list[Shape] = [at(arrow(90 * way.quarters), x, 58, 0.85) for way, x in zip(columns, xs, strict=True)]
    for face, roll in enumerate(DIE):
        y = 170 + _ROW * face
        shapes.append(Path(box(left + 10, y - 50, width - 20, 100, 18), GOLD if roll in marked else PAPER))
        shapes.append(at(die(roll), left + 72, y, 0.92))
        shapes += (Text(x, y, str(notes[roll - 1]), 62) for notes, x in zip(columns.values(), xs, strict=True) if notes)
    if totals:
        shapes.append(writing(_("Sum"), 812, 46, x=left + 72, room=125))
        shapes += (Text(x, 812, str(total), 66, TEAL) for total, x in zip(totals, xs, strict=True))
    words = [_("The die's faces are 1, 2, 2, 3, 3, 4.")]
    for way, notes in columns.items():
        squares = in_a_row(stops(Pose(assam.square, way)))
        words.append(_("Going {way}, he may stop on {squares}.").format(way=way_name(way), squares=squares))
        words += [_("The fines are {fines}.").format(fines=in_a_row(map(str, notes)))] if notes else []
    panel = [Path(box(left, 0, width, FULL_MARKET.side), "#e3f2ec")]
    picture = FULL_MARKET.picture(board, assam).plus(*rolls_marked(assam, list(columns)))
    return picture.beside(width, panel, shapes, " ".join(words))


def bars(counts: Sequence[int], faces: Sequence[int] = DIE, *, is_pooled: bool = False) -> Picture:
    """How often each number came up, beside the share that its faces promise."""
    rolls, ground = sum(counts), 370
    # The bars share one scale, which gives way to an early streak.
    numbers = sorted(set(faces))
    chances = [faces.count(roll) / len(faces) for roll in numbers]
    unit, half = 260 / max(0.4, max(counts) / max(rolls, 1), *chances), min(70, 300 // len(numbers))
    shapes: list[Shape] = [
        Path(box(40, 22, 30, 30), TEAL, INK, 3),
        writing(_("Class rolls") if is_pooled else _("Your rolls"), 37, 30, x=170, room=185),
        Path(box(420, 22, 30, 30), PAPER, INK, 3),
        writing(_("Exact chance"), 37, 30, x=570, room=225),
    ]
    room = 740 / len(numbers)
    for place, (roll, count, chance) in enumerate(zip(numbers, counts, chances, strict=True)):
        x, alike = 10.5 + room * (place + 0.5), faces.count(roll)
        seen, exact, gap = unit * count / max(rolls, 1), unit * chance, min(78, (room - 8) / alike)
        dice = (x + gap * (n - (alike - 1) / 2) for n in range(alike))
        shapes += [
            Path(box(x - half, ground - seen, half, seen), TEAL, INK, 3),
            Text(x - half / 2 - 2, ground - seen - 22, str(count), min(34, 1.5 * half // len(str(count))), TEAL),
            Path(box(x, ground - exact, half, exact), PAPER, INK, 3),
            at(fraction(alike, len(faces)), x + half / 2, ground - exact / 2, min(0.8, exact / 100, half / 80)),
            *(at(die(roll, slippers=tuple(faces) == DIE), middle, 430, gap / 102) for middle in dice),
        ]
    shapes.append(Path(polyline([(20, ground), (740, ground)]), stroke=INK, width=5))
    words = _("In {rolls} rolls, {numbers} came up {counts} times. Their chances are {chances}.")
    told = {"numbers": numbers, "counts": counts, "chances": [f"{faces.count(it)}/{len(faces)}" for it in numbers]}
    return counter(shapes, words.format(rolls=rolls, **{name: in_a_row(map(str, it)) for name, it in told.items()}))
