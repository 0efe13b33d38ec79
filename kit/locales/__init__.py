"""Looks text up in the gettext catalogue of the language being spoken."""

import gettext
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from urllib.parse import parse_qs

DEFAULT_VARIABLE = "MARKETMATH_LANGUAGE"
_FOLDER = Path(__file__).parent
_ALWAYS_ACCEPTED = ("en", "ko", "zh-Hant")
_spoken: ContextVar[str | None] = ContextVar("language", default=None)


@cache
def languages() -> tuple[str, ...]:
    """The language codes that may be asked for. One without a catalogue is shown in English."""
    return tuple(sorted({*_ALWAYS_ACCEPTED, *(path.stem for path in _FOLDER.glob("*.po"))}))


def _known(code: object) -> str | None:
    spelled = str(code).replace("_", "-").lower()
    return next((language for language in languages() if language.lower() == spelled), None)


def page_language(query: str) -> str:
    """The language of a page, from the `lang` of its query string or else the server's default."""
    asked = parse_qs(query).get("lang", [""])[-1]
    return _known(asked) or _known(os.environ.get(DEFAULT_VARIABLE)) or "en"


@cache
def _kernel_language() -> str:
    # Voilà gives each page a kernel of its own, with the page's query in the environment.
    return page_language(os.environ.get("QUERY_STRING", ""))


def resolve(language: str | None = None) -> str:
    """The code for `language`; for None, the language being spoken now."""
    if language is None:
        return _spoken.get() or _kernel_language()
    if code := _known(language):
        return code
    raise ValueError(
        _("There is no language “{language}”. Choose from: {choices}.").format(
            language=language, choices=", ".join(languages())
        )
    )


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Make `_` and `ngettext` answer in `language` within the block."""
    token = _spoken.set(resolve(language))
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    path = _FOLDER / f"{language}.po"
    if not path.exists():
        return gettext.NullTranslations()
    # Compiling on first use leaves no binary file to go stale. English pages never pay for Babel's import.
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with path.open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def shown_language() -> str:
    """The language that text really comes out in now, for a page's `lang` attribute."""
    language = resolve()
    return language if isinstance(_catalogue(language), gettext.GNUTranslations) else "en"


def _(message: str) -> str:
    # To gettext, the empty message means the catalogue's own header.
    return message and _catalogue(resolve()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(resolve()).ngettext(one, many, abs(count))
