"""Marrakech at a shared table."""

from kit.classroom.tables.shared_game import SharedGame
from kit.games.marrakech.game import PLAYERS, Game
from kit.locales import _
from kit.screens.marrakech.table import MarrakechTable
from kit.screens.table.game_flow import Opening


class Shared(SharedGame[MarrakechTable]):
    players, usual_players = PLAYERS, 3

    @staticmethod
    def new_screen(game: Game, opening: Opening) -> MarrakechTable:
        return MarrakechTable(game, opening)

    @staticmethod
    def variants() -> dict[str, str]:
        return {Game.name: _("Marrakech")}

    @staticmethod
    def new_game(players: int, variant: str) -> Game:
        return Game(players)
