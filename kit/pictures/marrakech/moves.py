"""What moves in Marrakech: Assam, a rug that unrolls, and a fine that spreads while its coins travel."""

import math
from collections.abc import Sequence
from itertools import pairwise

from kit.games.marrakech.board import Board, Colour
from kit.games.marrakech.events import Paid
from kit.games.marrakech.grid import ARCS, Pose, Square
from kit.pictures.drawing.motion import Cue, Keyframe, Movement, Sound, Sprite
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import GOLD, INK, PAPER, Circle, Path, Point, Shapes, at, between, box
from kit.pictures.figures import ASSAM_FACE, ASSAM_POINTER, pawn
from kit.pictures.marrakech.market import Market
from kit.pictures.marrakech.rugs import rolled_rug, whole_rug
from kit.pictures.moves import HOP_MS, counting, hop, popping
from kit.pictures.tokens import badge, coin

_SQUARE = box(-46, -46, 92, 92, 6)
_LIT: Shapes = Path(_SQUARE, "#ffffff40", INK, 13), Path(_SQUARE, stroke=GOLD, width=7)


def _assam(keys: Sequence[Keyframe]) -> tuple[Sprite, Sprite]:
    """His pointer turns, and his face stays upright."""
    pointer, face = ((at(part, 0, 0, 0.88),) for part in (ASSAM_POINTER, ASSAM_FACE))
    return Sprite(pointer, tuple(keys), (150, 150)), Sprite(face, tuple(key.later(0, turn=0) for key in keys))


def turning(market: Market, board: Board, before: Pose, quarters: int) -> Movement:
    start = Keyframe(0, market.centre(before.square), turn=90 * before.facing.quarters)
    keys = start, start.later(200, turn=start.turn + 90 * quarters)
    return Movement(market.picture(board), _assam(keys), (Cue(Sound.DIE, step=2),))


def walking(market: Market, board: Board, poses: Sequence[Pose], *, is_counted: bool = True) -> Movement:
    """Assam walks from the first of `poses` through the rest. An arc takes a little longer, but is one step."""
    keys = [Keyframe(0, market.centre(poses[0].square), turn=90 * poses[0].facing.quarters)]
    numbers: list[Sprite] = []
    cues = []
    for step, (before, after) in enumerate(pairwise(poses)):
        end = market.centre(after.square)
        if before in ARCS:
            for point in (*market.arc(before)[::2], end):
                keys.append(keys[-1].later(55, point=point, turn=_heading(keys[-1], point)))
        else:
            keys += hop(keys[-1], end, 18, HOP_MS - 60)
        cues.append(Cue(Sound.COUNT, keys[-1].ms, step))
        if is_counted:
            numbers.append(popping(badge(str(step + 1)), (end[0] + 30, end[1] + 30), keys[-1].ms, scale=0.8))
            keys.append(keys[-1].later(60))
    return Movement(market.picture(board), (*_assam(keys), *numbers), tuple(cues))


def _heading(last: Keyframe, point: Point) -> float:
    """Towards `point`, by the shortest turn from `last`."""
    degrees = math.degrees(math.atan2(point[0] - last.point[0], last.point[1] - point[1]))
    return last.turn + (degrees - last.turn + 180) % 360 - 180


def unrolling(market: Market, ground: Picture, colour: Colour, first: Square, second: Square) -> Movement:
    start, end = market.centre(first), market.centre(second)
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    cloth = Keyframe(0, between(start, end, 0.5), turn=turn, shown=0.05)
    roll = Keyframe(0, between(start, end, -0.4), 1.05, turn + 90)
    spent = roll.later(420, point=between(start, end, 1.45), scale=0.9)
    sprites = (
        Sprite(whole_rug(colour, market.design_of(colour)), (cloth, cloth.later(420, shown=1)), (200, 100)),
        Sprite(rolled_rug(colour), (roll, spent, spent.later(60, opacity=0))),
    )
    return Movement(ground, sprites, (Cue(Sound.RUG),))


def fining(market: Market, board: Board, assam: Pose, paid: Paid) -> Movement:
    """The region lights up square by square. For each, one coin goes from the payer, by that square, to the owner."""
    centres = [market.centre(square) for square in paid.region]
    each, flight = max(170, 520 - 22 * len(centres)), 380
    low = assam.square.row < 4  # The two pawns keep clear of Assam.
    payer, owner = ((x, market.side - 70 if low else 70) for x in (70, market.side - 70))
    corners = [(x + 30, y + 30) if not place else (x, y) for place, (x, y) in enumerate(centres)]
    numbers, cues = counting(corners, 200 + flight, each)
    lights = [popping(_LIT, centre, cue.ms, (110, 110)) for centre, cue in zip(centres, cues, strict=True)]
    coins = []
    for centre, cue in zip(centres[: paid.amount], cues.copy(), strict=False):
        start = Keyframe(cue.ms - flight, payer, 0.55)
        there = hop(start, centre, 60, flight)
        onwards = hop(there[-1].later(80), owner, 60, flight)
        keys = start.later(0, opacity=0), start, *there, there[-1].later(80), *onwards, onwards[-1].later(40, opacity=0)
        coins.append(Sprite(coin(None), keys))  # With a 1 on it, it would look like one of the numbers.
        cues.append(Cue(Sound.COIN, onwards[-1].ms, cue.step))
    pawns = (
        popping((Circle(0, 0, 60, PAPER, INK), at(pawn(seat), 0, 0, 0.9)), place, 0, (130, 130))
        for seat, place in ((paid.seat, payer), (paid.owner, owner))
    )
    return Movement(market.picture(board, assam), (*lights, *numbers, *pawns, *coins), tuple(cues))
