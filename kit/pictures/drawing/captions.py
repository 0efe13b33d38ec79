"""A picture under some words of its own, for where there is no page to hold them."""

import re

from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import PAPER, Path, Shapes, Text, at, box, breadth

_SIZE, _LINE = 32, 44
_BLANK = Picture(760, 0, ())


def captioned(picture: Picture | None, words: str) -> Picture:
    picture, lines = picture or _BLANK, [""]
    # Chinese has no spaces, and may break anywhere.
    for word in re.findall(r"\s*(?:[\u3000-\u9fff]|[^\s\u3000-\u9fff]+)", words):
        if lines[-1] and 1.1 * _SIZE * breadth(lines[-1] + word) > picture.width:
            lines.append("")
        lines[-1] += word
    top = _LINE * len(lines) + _LINE / 2
    shapes: Shapes = (
        Path(box(0, 0, picture.width, top), PAPER),
        *(Text(picture.width / 2, _LINE * (place + 0.75), line.strip(), _SIZE) for place, line in enumerate(lines)),
        at(picture.floor + picture.pieces + picture.top, 0, top),
    )
    return Picture(picture.width, picture.height + top, shapes, description=f"{words} {picture.description}".strip())
