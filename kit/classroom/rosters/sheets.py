"""Turns a spreadsheet's file, or pasted text, into rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from kit.classroom.rosters.encodings import decoded, detected
from kit.classroom.storage.names import tidy
from kit.core.errors import MalformedInput
from kit.locales import _

MAX_BYTES = 1_000_000
MAX_ROWS = 2000
MAX_COLUMNS = 100
_MAX_UNPACKED = 10_000_000
_MAX_UNPACKED_SHEETS = 25_000_000
"""More than real sheets of MAX_BYTES unpack to, so that a long one never shuts out the others."""
_EXCELS_ROWS = 1_048_576
_SEPARATORS = "\t;,|，、"
_OTHER_FILES = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")

Rows = list[list[str]]
"""None is empty, and all have the same length."""


@dataclass(frozen=True)
class Sheet:
    """A sheet of a workbook, or the whole of a text."""

    rows: Rows = field(default_factory=list)
    title: str = ""
    refusal: str = ""
    """Why it has no rows, if it is over the limits."""
    is_hidden: bool = False
    separator: str = ""
    """What parted a text's cells. It is ", " where a space follows every comma, as it does inside a name."""
    encoding: str = ""
    """That of a text file."""


def sheets_in(content: bytes, encoding: str | None = None) -> list[Sheet]:
    """Each sheet that has something in it. The one that was open comes first."""
    if len(content) > MAX_BYTES:
        raise MalformedInput(_("The file is too large for a class list: the limit is 1 MB."))
    if content.startswith(_OTHER_FILES):
        raise _not_a_list()
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content)
    encoding = detected(content) if encoding is None else encoding
    return [replace(sheet, encoding=encoding) for sheet in sheets_in_text(decoded(content, encoding))]


def sheets_in_text(text: str) -> list[Sheet]:
    """One sheet, or none if the text is blank."""
    text = text.lstrip("\ufeff")
    if re.match(r"\s*<(!doctype|html|\?xml|table|meta)", text, re.IGNORECASE):
        raise _not_a_list()
    declared = re.match(r'"?sep=([^\r\n"])"?.*?[\r\n]', text, re.IGNORECASE)
    text = text[declared.end() if declared else 0 :]
    try:
        separator = declared[1] if declared else max(_SEPARATORS, key=lambda sign: _evenness(text, sign))
        # Every line that a stray quotation mark has swallowed is a child who would be missed.
        rows = _bounded(_split(text.replace('"', "") if text.count('"') % 2 else text, separator))
    except csv.Error:
        raise _not_a_list() from None
    is_spaced = separator == "," and not re.search(r",\S", text)
    return [Sheet(rows, separator=", " if is_spaced else separator)] if rows else []


def _split(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _evenness(text: str, separator: str) -> int:
    """How many lines `separator` cuts into the same number of cells."""
    widths = Counter(len(row) for row in islice(_split(text, separator), 200) if len(row) > 1)
    return max(widths.values(), default=0)


def _bounded(rows: Iterable[Sequence[object]]) -> Rows:
    kept: Rows = []
    for row in filter(None, rows):
        cells = list(map(_text, row[:MAX_COLUMNS]))
        is_too_wide = any(map(_text, filter(None, row[MAX_COLUMNS:])))
        if not (any(cells) or is_too_wide):
            continue
        if is_too_wide or len(kept) == MAX_ROWS:
            trouble = _("The list is too long: the limit is {rows} rows and {columns} columns.")
            raise MalformedInput(trouble.format(rows=MAX_ROWS, columns=MAX_COLUMNS))
        kept.append(cells)
    width = max((place + 1 for row in kept for place, cell in enumerate(row) if cell), default=0)
    return [(row + [""] * width)[:width] for row in kept]


def _text(cell: object) -> str:
    text = "" if cell is None else tidy(str(cell)[:1000])
    # Two ways in which programs make Excel keep a cell as text.
    return re.sub(r'^="(.*)"$|^\'([-=+@\d].*)', lambda found: found[1] or found[2] or "", text)


def _workbook(content: bytes) -> list[Sheet]:
    # Slow to import, and no pupil's kernel needs it.
    from openpyxl import load_workbook

    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
        of_sheets = sum(part.file_size for part in parts if part.filename.startswith("xl/worksheets/"))
        if of_sheets > _MAX_UNPACKED_SHEETS or sum(part.file_size for part in parts) - of_sheets > _MAX_UNPACKED:
            raise MalformedInput(_("This workbook holds too much. Copy the names into a new one."))
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            active = book.active
            sheets = list(map(_worksheet, sorted(book.worksheets, key=lambda sheet: sheet is not active)))
    except MalformedInput:
        raise
    except Exception:  # noqa: BLE001 - openpyxl passes on whatever its zip and XML readers raise.
        raise _not_a_list() from None
    return [sheet for sheet in sheets if sheet.rows or sheet.refusal]


def _worksheet(source: Any) -> Sheet:
    sheet = Sheet(title=source.title, is_hidden=source.sheet_state != "visible")
    # Some programs state a sheet's size wrongly.
    source.reset_dimensions()
    try:
        return replace(sheet, rows=_bounded(islice(source.iter_rows(values_only=True), _EXCELS_ROWS)))
    except MalformedInput as error:
        return replace(sheet, refusal=str(error))


def _not_a_list() -> MalformedInput:
    return MalformedInput(_("This file is damaged, or is not an xlsx, CSV or text file. Paste the names instead."))
