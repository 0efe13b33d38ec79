"""A remedy's example: the mistake beside the right way."""

from kit.exercises.remedies import Remedy
from kit.screens.formulas import typeset
from kit.screens.view import Node, el


def two_ways(remedy: Remedy) -> Node:
    panels = (
        el(
            f"section.way.{tone}",
            el("h2", el("i", sign, aria_hidden="true"), el("span", typeset(way[0]), data_spoken=True)),
            el("span.drawn", svg=way[1].picture.to_svg()),
            el("p", typeset(way[1].text), data_spoken=True),
        )
        for tone, sign, way in (("mistaken", "✗", remedy.wrong_way()), ("sound", "✓", remedy.right_way()))
        if way
    )
    return el(".two-ways", panels)
