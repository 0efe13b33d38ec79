"""Draws shapes as SVG."""

import re
from html import escape

from kit.pictures.drawing.shapes import FONT, Circle, Group, Path, Shape, Shapes, Text

_ATTRIBUTES = (
    "xmlns|viewBox|width|height|role|aria-label|aria-hidden|font-family|font-weight|font-size|text-anchor|transform"
    "|d|cx|cy|r|x|y|fill|fill-opacity|stroke|stroke-opacity|stroke-width|stroke-linecap|stroke-linejoin"
)
_OURS = re.compile(rf'(?:</?(?:svg|g|path|circle|text)(?: (?:{_ATTRIBUTES})="[^"<>]*")*+/?>[^<>]*+)*+')


def vetted(markup: str) -> str:
    """`markup` if it has only such tags and attributes as `document` writes, or else nothing."""
    return markup if _OURS.fullmatch(markup) else ""


def document(width: float, height: float, shapes: Shapes, description: str) -> str:
    label = f'role="img" aria-label="{escape(description)}"' if description else 'aria-hidden="true"'
    size = f'viewBox="0 0 {width:g} {height:g}" width="{width * 0.6:g}" height="{height * 0.6:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} {label} fill="none" stroke-linecap="round" '
        f'stroke-linejoin="round" font-family="{FONT}" font-weight="800" text-anchor="middle">'
        f"{''.join(map(_element, shapes))}</svg>"
    )


def _element(shape: Shape) -> str:
    match shape:
        case Path():
            return f'<path d="{shape.steps}"{_paint(shape)}/>'
        case Circle(x, y, radius):
            return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}"{_paint(shape)}/>'
        case Text(x, _, text, size, fill):
            return f'<text x="{x:g}" y="{shape.baseline:g}" font-size="{size:g}" fill="{fill}">{escape(text)}</text>'
        case Group(shapes, x, y, scale, turn, opacity):
            # A canvas fades each shape by itself, not the group as a whole.
            fading = f' fill-opacity="{opacity:g}" stroke-opacity="{opacity:g}"' if opacity < 1 else ""
            placing = f"translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})"
            return f'<g transform="{placing}"{fading}>{"".join(map(_element, shapes))}</g>'


def _paint(shape: Path | Circle) -> str:
    fill = f' fill="{shape.fill}"' if shape.fill else ""
    return fill + (f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"' if shape.stroke else "")
