"""Writes the page's messages as TypeScript types, from their classes in Python: python -m tools.message_types"""

from dataclasses import fields
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from kit.screens import messages

TARGET = Path(__file__).parents[1] / "build" / "messages.d.ts"
_PLAIN = {bool: "boolean", int: "number", str: "string", NoneType: "null", Any: "any"}


def _written(kind: Any) -> str:
    parts = list(map(_written, get_args(kind)))
    forms = {UnionType: " | ".join(parts), tuple: "[{}]", list: "Array<{}>", dict: "Record<{}>"}
    return forms[get_origin(kind)].format(", ".join(parts)) if parts else _PLAIN[kind]


def declarations() -> str:
    lines = []
    for name, union in (("Request", messages.Request), ("Reply", messages.Reply)):
        for message in get_args(union):
            named = "".join(f"; {field.name}: {_written(field.type)}" for field in fields(message))
            lines.append(f'export type {message.__name__} = {{ type: "{message.__name__.lower()}"{named} }};')
        lines.append(f"export type {name} = {' | '.join(message.__name__ for message in get_args(union))};")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text(declarations(), encoding="utf-8")
