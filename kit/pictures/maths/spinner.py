"""A spinner with equal sectors."""

import math
from collections.abc import Sequence

from kit.locales import _, in_a_row
from kit.pictures.amart.counter import MIDDLE
from kit.pictures.drawing.shapes import INK, PAPER, Circle, Path, Point, Shape, Text, at, polyline
from kit.pictures.maths.diagram import SHADE, Diagram


def spinner(numbers: Sequence[int], marked: int | None = None) -> Diagram:
    """The sectors with the number `marked` are shaded."""

    def point(sectors: float, reach: float) -> Point:
        angle = math.tau * sectors / len(numbers)
        return reach * math.sin(angle), -reach * math.cos(angle)

    shapes: list[Shape] = []
    for place, number in enumerate(numbers):
        rim = (point(place + step / 12, 185) for step in range(13))
        shapes.append(Path(polyline([(0, 0), *rim], closed=True), SHADE if number == marked else PAPER, INK))
        x, y = point(place + 0.5, 132)
        shapes.append(Text(round(x, 1), round(y, 1), str(number), 54))
    shapes += Path("M0 -88 L17 0 L0 22 L-17 0 Z", INK), Circle(0, 0, 6, PAPER)
    words = _("A spinner with equal parts: {numbers}.").format(numbers=in_a_row(map(str, numbers)))
    return Diagram((at(shapes, MIDDLE, 212),), words)
