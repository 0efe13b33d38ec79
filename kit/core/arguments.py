"""Checks and tidies the numbers, lists and text that people hand to a game."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from enum import StrEnum
from itertools import islice
from numbers import Integral
from typing import TypeVar

from kit.core.errors import MalformedInput, quoted
from kit.locales import _, languages, resolve, speaking

NameT = TypeVar("NameT", bound=StrEnum)

MAX_TEXT = 20_000
_DASHES = dict.fromkeys(map(ord, "−–—‒‐‑﹣"), "-")
_SEPARATORS = re.compile(r"""[\s,;、|"'“”‘’]+""")


def whole_number(value: object, low: int, high: int, what: str, error: type[ValueError] = MalformedInput) -> int:
    """`value` as an int from `low` to `high`. `what` names it in the message."""
    if isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high:
        return int(value)
    raise error(
        _("{what} must be a whole number from {low} to {high}, not {value}.").format(
            what=what, low=low, high=high, value=quoted(value)
        )
    )


def listed(values: object, low: int, high: int, what: str) -> list[object]:
    """`values` as a list of `low` to `high` items."""
    if isinstance(values, Iterable) and not isinstance(values, str | bytes | Mapping | Set):
        items = list(islice(values, high + 1))
        if low <= len(items) <= high:
            return items
    message = (
        _("{what} must be a list of {low} items.")
        if low == high
        else _("{what} must be a list of {low} to {high} items.")
    )
    raise MalformedInput(message.format(what=what, low=low, high=high))


def whole_numbers(values: object, count: range, allowed: range, what: str) -> list[int]:
    """`values` as a list of ints, each in `allowed`, whose length is in `count`."""
    each = _("{what}: each one").format(what=what)
    return [whole_number(value, allowed[0], allowed[-1], each) for value in listed(values, count[0], count[-1], what)]


def member(kind: type[NameT], name: object, refusal: str, choices: str = "") -> NameT:
    """The member of `kind` called `name`, in any case. `refusal` may mention {name} and the {choices}."""
    spelled = re.sub(r"[ _]", "-", name.strip().lower()) if isinstance(name, str) else None
    for found in kind:
        if found.lower() == spelled:
            return found
    raise MalformedInput(refusal.format(name=quoted(name), choices=choices or ", ".join(kind)))


def one_word(name: str) -> str:
    return name.lower().replace(" ", "-")


def named_in_any_language(word: object, kind: type[NameT], name_of: Callable[[NameT], str]) -> NameT | None:
    """The member of `kind` that `word` names in one of our languages."""
    if not isinstance(word, str):
        return None
    # English words, which are what is stored, load no catalogue.
    for language in {"en", resolve()} if word.isascii() else languages():
        with speaking(language):
            for found in kind:
                if one_word(name_of(found)) == one_word(word):
                    return found
    return None


def plain(text: str) -> str:
    """`text` without full-width forms, fancy dashes and invisible marks such as a byte-order mark."""
    folded = unicodedata.normalize("NFKC", text).translate(_DASHES)
    return "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")


def lines_of_words(text: object) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and lower-case words, without empty lines, # comments, code fences and Excel's sep= line.

    Commas, semicolons, tabs and quotes count as spaces, so text pasted from a spreadsheet reads the same.
    """
    if not isinstance(text, str):
        raise MalformedInput(_("Text is needed here, not {value}.").format(value=quoted(text)))
    if len(text) > MAX_TEXT:
        raise MalformedInput(_("The text is longer than {limit} characters.").format(limit=MAX_TEXT))
    for number, line in enumerate(plain(text).lower().splitlines(), start=1):
        words = [word for word in _SEPARATORS.split(line.partition("#")[0]) if word]
        if words and not words[0].startswith(("```", "sep=")):
            yield number, words
