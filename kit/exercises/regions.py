"""What the skills about regions have in common: boards from real games, and the counting of one region."""

from collections.abc import Iterator, Sequence

from kit.exercises.exercise import Exercise, Mistake, Remark
from kit.exercises.units import Unit
from kit.games.chance import Chance
from kit.games.marrakech import Board, Game
from kit.games.marrakech.game import QUARTERS
from kit.games.marrakech.grid import Square
from kit.locales import _
from kit.pictures.market import Market
from kit.pictures.picture import Picture
from kit.pictures.rugs import colour_name

MARKET = Market(arcs=False)
AREAS = {1: range(3, 6), 2: range(5, 9), 3: range(8, 15)}
_RUGS_DOWN = {1: range(7, 13), 2: range(15, 25), 3: range(27, 45)}


def positions(level: int, chance: Chance) -> Iterator[Game]:
    """Games as they stand just after a roll, with more rugs down at each level."""
    while True:
        game = Game(players=3, seed=chance.between(0, 2**32), money=[999] * 3)
        for rugs_down in range(_RUGS_DOWN[level].stop):
            game.turn(chance.pick(list(QUARTERS)))
            game.roll()
            if rugs_down in _RUGS_DOWN[level]:
                yield game
            game.lay(*chance.pick(game.board.legal_rugs(game.assam.square)))


def joined_at_corners(board: Board, square: Square) -> list[Square]:
    """What a child counts who lets corners join."""
    return board.spread(square, lambda reached: reached.neighbours + reached.diagonals)


def rugs_on(board: Board, squares: Sequence[Square]) -> int:
    return len({board.rug(square) for square in squares})


def counting(board: Board, start: Square, picture: Picture, prompt: str, ending: str, unit: Unit) -> Exercise:
    """Count the region of `start`, which must meet its own colour at a corner."""
    region = board.spread(start)
    near = [square for square in region if square == start or square in start.neighbours]
    first_ring = MARKET.counted(board, near, dim=False)
    corners = MARKET.closed_corners(board.corner_touches(region))
    return Exercise(
        prompt=prompt,
        picture=picture,
        value=len(region),
        unit=unit,
        hints=(
            Remark(_("Stay on one colour. Step over edges, never over corners."), picture),
            Remark(_("A cross marks a corner. You can't get through there."), picture.plus(*corners)),
            Remark(_("Here are the first squares. Keep counting."), first_ring),
        ),
        steps=(
            Remark(_("Count the square where you start."), MARKET.counted(board, [start], dim=False)),
            Remark(_("Step over its edges to the same colour."), first_ring),
            Remark(_("Keep going. Corners don't join."), MARKET.counted(board, region, dim=False).plus(*corners)),
            Remark(ending, MARKET.counted(board, region)),
        ),
        mistakes=tuple(_mistakes(board, region, near, picture)),
    )


def _mistakes(board: Board, region: list[Square], near: list[Square], picture: Picture) -> Iterator[Mistake]:
    start, (inside, outside) = region[0], board.corner_touches(region)[0]
    loose = joined_at_corners(board, start)
    text = _("You counted {square} too. It touches only at a corner.").format(square=outside)
    marks = (
        *MARKET.lit([square for square in loose if square not in region], dim=False),
        *MARKET.closed_corners([(inside, outside)]),
    )
    yield Mistake("joined-corners", len(loose), Remark(text, picture.plus(*marks)))

    colour = board.colour(start)
    assert colour is not None
    if len(everywhere := board.squares(colour)) > len(loose):
        text = _("You counted every {colour} square. Some are not joined on.").format(colour=colour_name(colour))
        marks = MARKET.crossed_out(square for square in everywhere if square not in region)
        yield Mistake("whole-colour", len(everywhere), Remark(text, picture.plus(*marks)))

    text = _("You stopped at the neighbours. Their neighbours join on too.")
    onwards = [MARKET.label(square, "?") for square in region[len(near) : len(near) + 1]]
    yield Mistake("neighbours-only", len(near), Remark(text, MARKET.counted(board, near, dim=False).plus(*onwards)))

    # In a small region, counting rugs often gives what counting neighbours does. Then it can't be named.
    if (rugs := rugs_on(board, region)) != len(near):
        text = _("You counted rugs. Count squares: a whole rug covers two.")
        yield Mistake("counted-rugs", rugs, Remark(text, picture.plus(*MARKET.lit(region))))
