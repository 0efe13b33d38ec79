"""A patch: some squares of a grid of any size, as (column, row). Its area is its length."""

from collections.abc import Callable, Iterable, Set

from kit.core.arguments import listed
from kit.core.errors import MalformedInput
from kit.games.marrakech.grid import SQUARES, Facing, Square
from kit.locales import _

Cell = tuple[int, int]
Patch = frozenset[Cell]
Corner = tuple[int, int]
Edge = tuple[Corner, Corner]


def patch_of(squares: Iterable[Square]) -> Patch:
    return frozenset((square.column, square.row) for square in squares)


def in_reading_order(patch: Patch) -> list[Cell]:
    return sorted(patch, key=lambda cell: cell[::-1])


def rectangle(left: int, top: int, across: int, down: int) -> Patch:
    return frozenset((left + column, top + row) for column in range(across) for row in range(down))


def bounds(patch: Patch) -> tuple[int, int, int, int]:
    """The left, top, width and height of the smallest rectangle round `patch`."""
    columns, rows = zip(*patch, strict=True)
    return min(columns), min(rows), max(columns) - min(columns) + 1, max(rows) - min(rows) + 1


def shifted(patch: Patch, right: int, down: int) -> Patch:
    return frozenset((column + right, row + down) for column, row in patch)


def outline(patch: Patch) -> tuple[Cell, ...]:
    """The same for every patch of one shape, wherever it lies and however it is turned or flipped."""
    forms = []
    for _quarter in range(4):
        patch = frozenset((-row, column) for column, row in patch)
        for form in (patch, frozenset(cell[::-1] for cell in patch)):
            left, top, *_size = bounds(form)
            forms.append(tuple(sorted(shifted(form, -left, -top))))
    return min(forms)


def beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + facing.offset[0], cell[1] + facing.offset[1]) for facing in Facing]


def around(cell: Cell) -> list[Cell]:
    """The cells that share an edge or a corner with `cell`."""
    return sorted(rectangle(cell[0] - 1, cell[1] - 1, 3, 3) - {cell})


def pieces_of(patch: Patch, touching: Callable[[Cell], list[Cell]] = beside) -> list[Patch]:
    """Its separate pieces, largest first."""
    pieces = []
    while reached := sorted(patch)[:1]:
        for cell in reached:
            reached += [near for near in touching(cell) if near in patch and near not in reached]
        pieces.append(frozenset(reached))
        patch -= pieces[-1]
    return sorted(pieces, key=len, reverse=True)


def is_joined(patch: Patch) -> bool:
    return len(pieces_of(patch)) < 2


def _edges(patch: Patch) -> list[Edge]:
    """All four edges of every square, each going clockwise."""
    rings = ([(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] for x, y in in_reading_order(patch))
    return [(ring[side], ring[(side + 1) % 4]) for ring in rings for side in range(4)]


def inner_edges(patch: Patch) -> list[Edge]:
    edges = _edges(patch)
    known = set(edges)
    return [(start, end) for start, end in edges if (end, start) in known and start < end]


def fence(patch: Patch) -> list[Edge]:
    """The edges between `patch` and the rest, in the order of walking round it."""
    edges = _edges(patch)
    known = set(edges)
    left = [(start, end) for start, end in edges if (end, start) not in known]
    walked: list[Edge] = []
    while left:
        walked.append(next((edge for edge in left if walked and edge[0] == walked[-1][1]), left[0]))
        left.remove(walked[-1])
    return walked


def given_patch(squares: object, across: int, down: int) -> Patch:
    """A person's list or set of squares, which must lie in the board's top left corner of that size."""
    in_order = sorted(squares, key=str) if isinstance(squares, Set) else squares
    patch = patch_of(map(Square, listed(in_order, 0, len(SQUARES), "squares")))
    if not patch <= rectangle(0, 0, across, down):
        text = _("This ground goes from A1 to {last}.")
        raise MalformedInput(text.format(last=SQUARES[0].shifted(across - 1, down - 1)))
    return patch
