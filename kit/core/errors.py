"""The errors that every layer may raise, and the wording that error messages share."""

import reprlib

from kit.locales import _


class MalformedInput(ValueError):
    """A board, track, set-up or saved game can't be read."""


class StorageTrouble(Exception):
    """The records can't be read or written. The message tells the teacher why, and what to do."""


def quoted(value: object) -> str:
    """`value` as it may be shown back in a message: in quotes, short and printable."""
    try:
        text = str(value) if isinstance(value, str) else reprlib.repr(value)
    except ValueError:  # Python refuses to print a number of thousands of digits.
        text = "…"
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:24])
    return _("“{text}”").format(text=f"{shown}…" if len(text) > 24 else shown)


def on_line(line: int, trouble: str) -> str:
    return _("{trouble} (line {line})").format(trouble=trouble, line=line)
