"""One moment of a game of Marrakech, and the scores that follow from it."""

from dataclasses import dataclass
from enum import StrEnum

from kit.games.marrakech.board import Board, Colour
from kit.games.marrakech.grid import Pose, Square


class Phase(StrEnum):
    TURN = "turn"
    ROLL = "roll"
    LAY = "lay"
    OVER = "over"


def colours_of(seat: int, players: int) -> tuple[Colour, ...]:
    return tuple(Colour)[seat::2] if players == 2 else (tuple(Colour)[seat],)


@dataclass(frozen=True)
class State:
    board: Board
    assam: Pose
    money: tuple[int, ...]
    rugs: tuple[tuple[Colour, ...], ...]
    """By seat, the rugs still to lay, next one first."""
    current: int = 0
    phase: Phase = Phase.TURN
    out: frozenset[int] = frozenset()
    rolls: int = 0

    @property
    def seats(self) -> range:
        return range(len(self.money))

    @property
    def still_in(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    def colours(self, seat: int) -> tuple[Colour, ...]:
        return colours_of(seat, len(self.seats))

    def owner(self, square: Square) -> int | None:
        """The seat whose colour shows on `square`."""
        colour = self.board.colour(square)
        return next((seat for seat in self.seats if colour in self.colours(seat)), None)

    def visible(self, seat: int) -> list[Square]:
        return self.board.squares(*self.colours(seat))

    def score(self, seat: int) -> int:
        return self.money[seat] + len(self.visible(seat))

    @property
    def winners(self) -> tuple[int, ...]:
        if self.phase is not Phase.OVER:
            return ()
        standing = {seat: (self.score(seat), self.money[seat]) for seat in self.still_in}
        return tuple(seat for seat in standing if standing[seat] == max(standing.values()))
