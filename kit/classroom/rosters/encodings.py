"""Turns a text file's bytes into text."""

import re
from collections.abc import Sequence

from kit.core.errors import MalformedInput, quoted
from kit.locales import _

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
CANDIDATES = (*UNICODE, "cp1252", "cp949", "cp950", "gb18030", "cp932")
"""Cyrillic and Mac Roman would take Western lists for their own: see benchmarks/class_lists.py."""


class WrongEncoding(MalformedInput):
    """The file may be read with another encoding."""


def choices() -> dict[str, str]:
    """The encodings that a teacher can pick, with their everyday names."""
    return {
        "utf-8": "UTF-8",
        "cp1252": _("Western European"),
        "cp949": _("Korean"),
        "cp950": _("Traditional Chinese"),
        "big5hkscs": _("Hong Kong Chinese"),
        "gb18030": _("Simplified Chinese"),
        "cp932": _("Japanese"),
        "cp1251": _("Cyrillic"),
        "cp1250": _("Central European"),
        "cp1254": _("Turkish"),
        "mac_roman": _("Western European, from a Mac"),
        "utf-16-le": "UTF-16 LE",
        "utf-16-be": "UTF-16 BE",
    }


def detected(content: bytes, candidates: Sequence[str] = CANDIDATES) -> str:
    # No pupil's kernel needs it.
    import chardet

    # Old programs pad the end of a file, which chardet takes as a sign that it is not text.
    unpadded = re.sub(rb"\x1a$|(?<=[^\0]\n)\0{2,}$", b"", content)
    found = chardet.detect(unpadded, include_encodings=candidates, no_match_encoding=None, compat_names=False)
    if not found["encoding"]:
        raise _unreadable()
    # chardet calls every Big5 by Hong Kong's name. Taiwan's has another dot between the parts of a name.
    return found["encoding"].replace("big5hkscs", "cp950")


def decoded(content: bytes, encoding: str) -> str:
    try:
        text = content.decode(encoding).rstrip("\0\x1a")
    except UnicodeError:
        raise _unreadable(encoding) from None
    except (LookupError, TypeError, ValueError):
        trouble = _("{encoding} is not an encoding. Try utf-8, cp1252, cp949 or cp950.")
        raise MalformedInput(trouble.format(encoding=quoted(encoding))) from None
    if "\0" in text:
        raise _unreadable(encoding)
    return text


def with_remedy(trouble: str) -> str:
    return _("{trouble} Choose its encoding, or save it as xlsx or as CSV UTF-8.").format(trouble=trouble)


def _unreadable(encoding: str = "") -> WrongEncoding:
    trouble = (
        _("The letters in this file can't be read as {encoding}.").format(encoding=quoted(encoding))
        if encoding
        else _("The letters in this file can't be read.")
    )
    return WrongEncoding(with_remedy(trouble))
