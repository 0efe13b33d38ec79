"""Work out the fine where Assam has stopped."""

from collections.abc import Iterator

from kit.exercises.exercise import Exercise
from kit.exercises.regions import AREAS, MARKET, counting, positions
from kit.exercises.units import Unit
from kit.games.chance import Chance
from kit.locales import _, ngettext
from kit.pictures.rugs import colour_name


def candidates(level: int, chance: Chance) -> Iterator[Exercise]:
    for game in positions(level, chance):
        board, start = game.board, game.assam.square
        colour, region = board.colour(start), board.spread(start)
        if colour and len(region) in AREAS[level] and board.corner_touches(region):
            prompt = _("Assam stops on a rival's {colour} rug. How many dirhams is the fine?")
            ending = ngettext("{area} square costs {area} dirham.", "{area} squares cost {area} dirhams.", len(region))
            yield counting(
                board,
                start,
                MARKET.picture(board, game.assam),
                prompt.format(colour=colour_name(colour)),
                ending.format(area=len(region)),
                Unit.DIRHAMS,
            )
