"""Draws shapes on an ipycanvas Canvas."""

import math
import re
from functools import lru_cache
from typing import TYPE_CHECKING

from kit.pictures.drawing.shapes import FONT, Circle, Group, Path, Shape, Shapes, Text

if TYPE_CHECKING:
    from ipycanvas import Canvas

_COMMANDS = {
    "M": "move_to",
    "L": "line_to",
    "Q": "quadratic_curve_to",
    "C": "bezier_curve_to",
    "Z": "close_path",
}


def paint(canvas: "Canvas", shapes: Shapes, scale: float) -> None:
    """Replace what is on `canvas` with `shapes`, at `scale` pixels to a unit."""
    canvas.clear()
    style = {"line_cap": "round", "line_join": "round", "text_align": "center"}
    for name, value in style.items():
        setattr(canvas, name, value)
    _draw(canvas, Group(shapes, scale=scale), {})


def _draw(canvas: "Canvas", shape: Shape, style: dict[str, object]) -> None:
    def use(name: str, value: object) -> None:
        # Every assignment is a command on the wire, so leave out those that change nothing.
        if style.get(name) != value:
            style[name] = value
            setattr(canvas, name, value)

    match shape:
        case Group(shapes, x, y, scale, turn, opacity):
            cos, sin = (round(scale * part(math.radians(turn)), 4) for part in (math.cos, math.sin))
            canvas.save()
            canvas.transform(cos, sin, -sin, cos, x, y)
            if opacity < 1:
                canvas.global_alpha = opacity
            inner = dict(style)
            for child in shapes:
                _draw(canvas, child, inner)
            canvas.restore()
        case Text(x, _, text, size, fill):
            use("font", f"800 {size:g}px {FONT}")
            use("fill_style", fill)
            canvas.fill_text(text, x, shape.baseline)
        case Path() | Circle():
            canvas.begin_path()
            if isinstance(shape, Circle):
                canvas.arc(shape.x, shape.y, shape.radius, 0, 6.284)
            else:
                for command, numbers in _commands(shape.steps):
                    getattr(canvas, command)(*numbers)
            if shape.fill:
                use("fill_style", shape.fill)
                canvas.fill()
            if shape.stroke:
                use("stroke_style", shape.stroke)
                use("line_width", shape.width)
                canvas.stroke()


@lru_cache(maxsize=1024)
def _commands(steps: str) -> list[tuple[str, list[float]]]:
    return [
        (
            _COMMANDS[letter],
            [int(value) if value.is_integer() else value for value in map(float, numbers.split())],
        )
        for letter, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", steps)
    ]
