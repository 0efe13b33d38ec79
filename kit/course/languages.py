"""What the pages call each language."""

from functools import cache

from babel import Locale, UnknownLocaleError


@cache
def own_name(code: str) -> str:
    try:
        return str(Locale.parse(code, sep="-").display_name)
    except (UnknownLocaleError, ValueError):
        return code
