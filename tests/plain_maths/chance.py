"""The skills about chance."""

import re
from fractions import Fraction

from tests.plain_maths.boards import assam, colour_in, named, region, showing, walk
from tests.plain_maths.worked import Worked, numbers

DIE, NUMBERS = [1, 2, 2, 3, 3, 4], [1, 2, 3, 4]


def _fines(prompt, picture, way, rolls):
    rivals = [showing(picture, colour) for colour in ("red", "blue", "yellow") if colour != colour_in(prompt)]
    return [sum(len(region(rival, walk(assam(picture)[0], way, roll))) for rival in rivals) for roll in rolls]


def chance_roll(prompt, picture):
    square, way = assam(picture)

    def hits(rolls):
        if named(prompt):
            return sum([walk(square, way, roll)] == named(prompt) for roll in rolls)
        return sum(fine > sum(numbers(prompt)) for fine in _fines(prompt, picture, way, rolls))

    return Worked(
        f"{hits(DIE)}/6",
        equally_likely=f"{hits(NUMBERS)}/4",
        one_face_each=f"{hits(NUMBERS)}/6",
        counted_faces=hits(DIE),
    )


def chance_fine(prompt, picture):
    six, four = (_fines(prompt, picture, assam(picture)[1], rolls) for rolls in (DIE, NUMBERS))
    return Worked(
        Fraction(sum(six), 6), equally_likely=Fraction(sum(four), 4), worst_case=max(six), not_shared=sum(six)
    )


def chance_way(prompt, picture):
    def least(measure, rolls):
        return min(
            re.findall(r"Going (\w+)", picture), key=lambda way: measure(_fines(prompt, picture, way, rolls))
        ).title()

    return Worked(least(sum, DIE), worst_case=least(max, DIE), equally_likely=least(sum, NUMBERS))
