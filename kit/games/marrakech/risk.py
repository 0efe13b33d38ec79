"""Where a roll may take Assam, and what it may cost."""

from collections.abc import Collection

from kit.games.marrakech.board import Board, Colour
from kit.games.marrakech.game import DIE
from kit.games.marrakech.grid import Facing, Pose, Square, path


def ways_open(assam: Pose) -> list[Facing]:
    """Every way but backwards, in their order on a screen."""
    return [way for way in (Facing.W, Facing.N, Facing.S, Facing.E) if way != assam.facing.turned(2)]


def stops(assam: Pose) -> list[Square]:
    """Where he stops on a 1, a 2, a 3 and a 4."""
    return [pose.square for pose in path(assam, max(DIE))]


def fines(board: Board, assam: Pose, own: Collection[Colour]) -> list[int]:
    """The fine on a 1, a 2, a 3 and a 4, for the player whose colours are `own`."""
    return [0 if board.colour(square) in own else len(board.spread(square)) for square in stops(assam)]


def fines_by_way(board: Board, assam: Pose, own: Collection[Colour]) -> dict[Facing, list[int]]:
    return {way: fines(board, Pose(assam.square, way), own) for way in ways_open(assam)}


def by_face(by_roll: list[int]) -> list[int]:
    """A value for each of the die's six faces, from one for each of its four numbers."""
    return [by_roll[roll - 1] for roll in DIE]
