"""What the player to move can see: all that a bot is given."""

from dataclasses import dataclass

from kit.games.marrakech.board import Board, Colour
from kit.games.marrakech.grid import Pose
from kit.games.marrakech.state import Phase, State


@dataclass(frozen=True)
class View:
    phase: Phase
    board: Board
    assam: Pose
    seat: int
    colours: tuple[Colour, ...]
    """Those that cost this player nothing."""
    rug: Colour
    """The colour of the next rug to lay."""
    money: tuple[int, ...]

    @classmethod
    def of(cls, state: State) -> "View":
        seat = state.current
        return cls(state.phase, state.board, state.assam, seat, state.colours(seat), state.rugs[seat][0], state.money)
