"""Finds the formulas in a sentence and sets them as MathML, which browsers typeset by themselves."""

import re
from collections.abc import Iterator

from kit.screens.view import Node, el

_TERM = r"\(*−?\(*(?:\d+(?:/\d+)?|\b[a-z]\b|\?)\)*"
_FORMULA = re.compile(rf"((?<!\w)(?:{_TERM}(?: [+−×÷=] {_TERM})+|\d+/\d+)(?!\w))", re.ASCII)
_UNBROKEN = 20
"""A longer formula comes in parts, because MathML never breaks across lines."""


def typeset(text: str) -> list[Node | str]:
    pieces: list[Node | str] = []
    for place, piece in enumerate(_FORMULA.split(text)):
        pieces += _parts(piece) if place % 2 else filter(None, [piece])
    return pieces


def _parts(formula: str) -> Iterator[Node | str]:
    start = 0
    for sign in re.finditer(" [+−=] ", formula) if len(formula) > _UNBROKEN else ():
        part = formula[start : sign.start()]
        if part.count("(") <= part.count(")"):
            yield from (_math(part), sign[0])
            start = sign.end()
    yield _math(formula[start:])


def _math(formula: str) -> Node:
    return el("math", map(_token, re.findall(r"\d+/\d+|\d+| \S |\S", formula)), alttext=formula, key=formula)


def _token(token: str) -> Node:
    if "/" in token:
        return el("mfrac", (el("mn", part) for part in token.split("/")))
    if token.isalnum() or token == "?":
        return el("mn" if token.isdigit() else "mi", token)
    space = "0.25em" if token.startswith(" ") else "0"
    return el("mo", token.strip(), lspace=space, rspace=space, stretchy="false")
