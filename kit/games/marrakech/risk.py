"""Where a roll may take Assam, and what it may cost."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from kit.games.marrakech.board import Board, Colour
from kit.games.marrakech.game import DIE, QUARTERS
from kit.games.marrakech.grid import Facing, Pose, Square, path

T = TypeVar("T")


def ways_open(assam: Pose) -> list[Facing]:
    """Every way but backwards, in their order on a screen."""
    return [way for way in (Facing.W, Facing.N, Facing.S, Facing.E) if way != assam.facing.turned(2)]


def turn_towards(assam: Pose, way: Facing) -> str:
    """The move that leaves him facing `way`."""
    return next(turn for turn, quarters in QUARTERS.items() if assam.facing.turned(quarters) == way)


def stops(assam: Pose) -> list[Square]:
    """Where he stops on a 1, a 2, a 3 and a 4."""
    return [pose.square for pose in path(assam, max(DIE))]


def fines(board: Board, assam: Pose, own: Collection[Colour]) -> list[int]:
    """The fine on a 1, a 2, a 3 and a 4, for the player whose colours are `own`."""
    return [0 if board.colour(square) in own else len(board.spread(square)) for square in stops(assam)]


def fines_by_way(board: Board, assam: Pose, own: Collection[Colour]) -> dict[Facing, list[int]]:
    return {way: fines(board, Pose(assam.square, way), own) for way in ways_open(assam)}


def by_face(by_roll: list[T]) -> list[T]:
    """A value for each of the die's six faces, from one for each of its four numbers."""
    return [by_roll[roll - 1] for roll in DIE]


def faces_by_stop(assam: Pose) -> Counter[Square]:
    """How many of the die's faces end on each square. At a corner two rolls may share one."""
    squares = stops(assam)
    return Counter(squares[roll - 1] for roll in DIE)


def cost_of_six(by_roll: list[int]) -> int:
    """The fines of one roll of each face."""
    return sum(by_face(by_roll))


def least(by_way: Mapping[Facing, list[int]], measure: Callable[[list[int]], int]) -> Facing | None:
    """The way whose fines `measure` least, or None for a tie."""
    first, second, *_rest = sorted(by_way, key=lambda way: measure(by_way[way]))
    return first if measure(by_way[first]) < measure(by_way[second]) else None
