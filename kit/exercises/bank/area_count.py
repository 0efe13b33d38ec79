"""Count the squares of one region."""

from collections.abc import Iterator

from kit.exercises.exercise import Exercise
from kit.exercises.regions import AREAS, MARKET, counting, positions
from kit.exercises.units import Unit
from kit.games.chance import Chance
from kit.games.marrakech.board import Colour
from kit.locales import _, ngettext
from kit.pictures.rugs import colour_name


def candidates(level: int, chance: Chance) -> Iterator[Exercise]:
    for game in positions(level, chance):
        board, colour = game.board, chance.pick(tuple(Colour)[: game.players])
        for region in chance.shuffled(board.regions(colour)):
            if len(region) in AREAS[level] and board.corner_touches(region):
                start = chance.pick(region)
                prompt = _("How many squares are in the {colour} region with the star?")
                ending = ngettext("The region has {area} square.", "The region has {area} squares.", len(region))
                yield counting(
                    board,
                    start,
                    MARKET.starred(board, start),
                    prompt.format(colour=colour_name(colour)),
                    ending.format(area=len(region)),
                    Unit.SQUARES,
                )
