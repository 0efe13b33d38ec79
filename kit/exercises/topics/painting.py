"""What the skills about patches have in common: growing one, and painting it on the bare board."""

from collections.abc import Iterable

from kit.core.chance import Chance
from kit.exercises.topics.boards import MARKET
from kit.games.marrakech import Board
from kit.games.marrakech.grid import SQUARES, Square
from kit.games.marrakech.patch import Patch, beside, bounds, is_joined, rectangle, shifted
from kit.locales import _, in_a_row
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import Shape
from kit.pictures.maths import plot


def squares_of(patch: Patch) -> frozenset[Square]:
    return frozenset(square for square in SQUARES if (square.column, square.row) in patch)


def painted(patch: Patch = frozenset(), marks: Iterable[Shape] = ()) -> Picture:
    picture = MARKET.picture(Board(), marks=(*plot.cloth(patch), *marks))
    return (
        picture.told(_("Painted: {squares}.").format(squares=in_a_row(sorted(squares_of(patch))))) if patch else picture
    )


def has_hole(patch: Patch) -> bool:
    left, top, across, down = bounds(patch)
    return not is_joined(rectangle(left - 1, top - 1, across + 2, down + 2) - patch)


def grown(chance: Chance, area: int, across: int, down: int) -> Patch:
    """A region of `area` squares with no hole, in the top left `across` by `down` of a grid."""
    ground = rectangle(0, 0, across, down)
    while True:
        patch = frozenset([(chance.between(0, across - 1), chance.between(0, down - 1))])
        while len(patch) < area:
            patch |= {chance.pick([near for cell in sorted(patch) for near in beside(cell) if near in ground - patch])}
        if not has_hole(patch):
            left, top, *_size = bounds(patch)
            return shifted(patch, -left, -top)
