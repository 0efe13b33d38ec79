"""Finds the hand-ins in whatever was pasted or dropped, or says why there are none."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kit.core.errors import MalformedInput
from kit.locales import _
from kit.screens.homework.codes import BadCode, Fault, codes_in
from kit.screens.homework.formats import HandIn, Homework, slip_of

MAX_FILE = 200_000
MAX_BATCH = 1_000_000
MAX_HAND_INS = 200
_PICTURES = b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"%PDF"
_PICTURE_NAMES = ".png", ".jpg", ".jpeg", ".heic", ".webp", ".pdf"


@dataclass(frozen=True)
class Source:
    """A file, or with no name some pasted text."""

    name: str
    content: bytes
    size: int = 0
    """Of one that was too large to send."""


@dataclass(frozen=True)
class Found:
    """A hand-in, or the trouble with what should have been one."""

    where: str
    hand_in: HandIn | None = None
    trouble: str = ""
    slip: int | None = None
    """Whose it is, if that much can be read."""


def sources_in(upload: bytes) -> list[Source]:
    """The files that homework.js has joined."""
    if len(upload) > MAX_BATCH:
        raise MalformedInput(too_much())
    listing, _break, rest = upload.partition(b"\n")
    sources, start = [], 0
    try:
        for name, size in json.loads(listing):
            end = start + size * (size <= MAX_FILE)
            sources.append(Source("".join(filter(str.isprintable, name))[:100], rest[start:end], size))
            start = end
    except (ValueError, TypeError, RecursionError):
        raise MalformedInput(_("The files could not be read. Choose them again.")) from None
    return sources


def hand_ins_in(sources: Sequence[Source], most: int = MAX_HAND_INS) -> list[Found]:
    """Raises MalformedInput if there are more than `most`."""
    found: list[Found] = []
    for source in sources:
        for it in _found_in(source):
            found.append(it)
            if len(found) > most:
                raise MalformedInput(too_much())
    return found


def too_much() -> str:
    return _("That is too much at once, so nothing was marked. Bring it in a part at a time.")


def _found_in(source: Source) -> Iterator[Found]:
    # A code is ASCII. Without its zero bytes, so is the UTF-16 that Notepad may save.
    text = source.content[: MAX_FILE + 1].replace(b"\0", b"").decode(errors="ignore")
    codes = [] if _is_too_large(source) else codes_in(text, HandIn.NAME)
    if not codes:
        yield Found(source.name, trouble=_why_none(source, text))
    for number, code in enumerate(codes, start=1):
        where = _("Link {number}, {start}…").format(number=number, start=str(code)[:18])
        where = " · ".join(filter(None, [source.name, where if codes[1:] or not source.name else ""]))
        try:
            yield Found(where, hand_in := HandIn.read(code), slip=hand_in.slip)
        except BadCode as error:
            # Mail and chat often show the start of a link beside the whole of it.
            if not any(map(code.is_start_of, codes[: MAX_HAND_INS + 1])):
                yield Found(where, trouble=_trouble(error.fault), slip=slip_of(code))


def _is_too_large(source: Source) -> bool:
    return max(source.size, len(source.content)) > MAX_FILE


def _why_none(source: Source, text: str) -> str:
    if source.content.startswith(_PICTURES) or source.name.lower().endswith(_PICTURE_NAMES):
        return _("Pictures can't be read here. Scan the square with a phone's camera, and paste the link.")
    if source.content.startswith(b"PK\3\4") or source.name.lower().endswith(".zip"):
        return _("This is a zip file or a document. Open it, and bring the files or the links that are inside.")
    if _is_too_large(source):
        return _trouble(Fault.TOO_LARGE)
    if codes_in(text, Homework.NAME):
        return _("This is the link to the questions. The link with the answers comes up at their end.")
    if source.name and not text.strip():
        return _("The file is empty.")
    return _("There is no hand-in here. Its link has “#HANDIN” in it.")


def _trouble(fault: Fault) -> str:
    return {
        Fault.CUT_OFF: _("The end of this link is missing. It needs to be sent again, whole or as a file."),
        Fault.CHANGED: _("This has been changed, or a part of it is missing. It needs to be sent again."),
        Fault.TOO_LARGE: _("This is too large to be a hand-in."),
        Fault.NEWER: _("This is from a newer Market Math. Update Market Math on the teacher's computer."),
    }[fault]
