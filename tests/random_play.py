"""Plays legal moves at random, through public names alone."""

from kit.games import amart


def move(game, chance):
    """Make one legal move, and return its events."""
    if isinstance(game, amart.Game):
        if game.phase == "claim":
            return game.claim(game.current, chance.randint(-5, 70))
        return game.choose(chance.choice(game.choices)) if game.choices else game.roll()
    if game.phase == "turn":
        return game.turn(chance.choice(["left", "straight", "right"]))
    if game.phase == "roll":
        return game.roll()
    return game.lay(*chance.choice(game.board.legal_rugs(game.assam[0])))
