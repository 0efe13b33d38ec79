"""A game under way, to show what Marrakech is."""

from kit.games.marrakech.board import Board
from kit.games.marrakech.grid import Facing, Pose, Square
from kit.pictures.drawing.picture import Picture
from kit.pictures.marrakech.market import FULL_MARKET


def cover() -> Picture:
    rugs = Board.from_text("""
        .  .  .  .  .  .  .
        .  y1 y1 .  p1 .  .
        .  .  r1 r1 p1 b1 .
        .  b2 r2 .  .  b1 .
        .  b2 r2 y2 y2 .  .
        .  .  p2 p2 r3 r3 .
        .  .  .  .  .  .  .
    """)
    return FULL_MARKET.picture(rugs, Pose(Square("D4"), Facing.E))
