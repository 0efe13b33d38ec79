"""Marrakech: steer Assam, pay fines and lay rugs."""

from kit.games.marrakech.board import Board
from kit.games.marrakech.game import Game
from kit.games.marrakech.grid import SQUARES, neighbours, walk

__all__ = ["SQUARES", "Board", "Game", "neighbours", "walk"]
