"""A cutout: a shape of whole squares, and of squares that are cut in half along a diagonal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from kit.games.marrakech.patch import Cell, Corner, Edge, Patch

WHOLE = 4
"""A half is 0 to 3: the corner of its square that it keeps, clockwise from the top left."""


def _ring(cell: Cell) -> list[Corner]:
    x, y = cell
    return [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]


@dataclass(frozen=True)
class Cutout:
    cells: Mapping[Cell, int]

    @classmethod
    def corner(cls, size: int) -> "Cutout":
        """The top left half of a square of this side."""
        return cls({(x, y): 0 if x + y == size - 1 else WHOLE for x in range(size) for y in range(size - x)})

    @property
    def wholes(self) -> Patch:
        return frozenset(cell for cell, part in self.cells.items() if part == WHOLE)

    @property
    def halves(self) -> Patch:
        return frozenset(self.cells) - self.wholes

    @property
    def area(self) -> Fraction:
        return len(self.wholes) + Fraction(len(self.halves), 2)

    def triangle(self, cell: Cell) -> list[Corner]:
        return [_ring(cell)[(self.cells[cell] + step) % 4] for step in (-1, 0, 1)]

    @property
    def pieces(self) -> list[list[Corner]]:
        """The corners of each square and half, clockwise."""
        return [_ring(cell) if part == WHOLE else self.triangle(cell) for cell, part in sorted(self.cells.items())]

    @property
    def outline(self) -> list[Edge]:
        edges = [(piece[place - 1], piece[place]) for piece in self.pieces for place in range(len(piece))]
        return [(start, end) for start, end in edges if (end, start) not in edges]

    @property
    def is_joined(self) -> bool:
        """Whether it is one piece, edge to edge."""
        pieces = list(map(set, self.pieces))
        reached = pieces[:1]
        for piece in reached:
            reached += [other for other in pieces if len(piece & other) == 2 and other not in reached]
        return len(reached) == len(pieces)

    def _mapped(self, cell: Callable[[int, int], Cell], half: Callable[[int], int]) -> "Cutout":
        return Cutout({cell(*it): part if part == WHOLE else half(part) for it, part in self.cells.items()})

    def shifted(self, right: int, down: int) -> "Cutout":
        return self._mapped(lambda x, y: (x + right, y + down), int)

    def at_origin(self) -> "Cutout":
        left, top = map(min, zip(*self.cells, strict=True))
        return self.shifted(-left, -top)

    def turned(self, quarters: int = 1) -> "Cutout":
        """Clockwise, and then moved to the top left."""
        once = self._mapped(lambda x, y: (-y, x), lambda half: (half + 1) % 4)
        return once.turned(quarters - 1) if quarters else self.at_origin()

    def flipped(self) -> "Cutout":
        """Left for right, and then moved to the top left."""
        return self._mapped(lambda x, y: (-x, y), lambda half: half ^ 1).at_origin()

    @property
    def form(self) -> tuple[tuple[Cell, int], ...]:
        """The same for every cutout of one shape, wherever it lies and however it is turned or flipped."""
        return min(
            tuple(sorted(side.turned(turns).cells.items())) for side in (self, self.flipped()) for turns in range(4)
        )

    def overlaps(self, other: "Cutout") -> bool:
        shared = ((part, other.cells[cell]) for cell, part in self.cells.items() if cell in other.cells)
        return any(WHOLE in pair or abs(pair[0] - pair[1]) != 2 for pair in shared)

    def __sub__(self, piece: "Cutout") -> "Cutout":
        """`piece` must be cut from whole squares."""
        rest = {cell: (part + 2) % 4 for cell, part in piece.cells.items() if part != WHOLE}
        return Cutout({cell: part for cell, part in self.cells.items() if cell not in piece.cells} | rest)

    def __or__(self, piece: "Cutout") -> "Cutout":
        """`piece` must not overlap it."""
        return Cutout({**self.cells, **piece.cells, **dict.fromkeys(self.cells.keys() & piece.cells.keys(), WHOLE)})
