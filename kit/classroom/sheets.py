"""Turns a spreadsheet's file, or pasted text, into rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from kit.classroom.decoding import decoded
from kit.classroom.names import tidy
from kit.games.errors import MalformedInput
from kit.locales import _

MAX_BYTES = 1_000_000
MAX_ROWS = 2000
MAX_COLUMNS = 100
_MAX_UNPACKED = 10_000_000
_MAX_SHEETS = 20
_SEPARATORS = "\t;,|，、"
_OTHER_FILES = (b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")

Rows = list[list[str]]
"""None is empty, and all have the same length."""


def sheets_in(content: bytes) -> dict[str, Rows]:
    """Each sheet that has something in it, by its title. The one that was open comes first."""
    if len(content) > MAX_BYTES:
        raise MalformedInput(_("The file is too large for a class list: the limit is 1 MB."))
    if content.startswith(_OTHER_FILES):
        raise _not_a_list()
    sheets = _workbook(content) if content.startswith(b"PK\x03\x04") else {"": rows_in(decoded(content))}
    return {title: rows for title, rows in sheets.items() if rows}


def rows_in(text: str) -> Rows:
    text = text.lstrip("\ufeff")
    if re.match(r"\s*<(!doctype|html|\?xml|table|meta)", text, re.IGNORECASE):
        raise _not_a_list()
    declared = re.match(r'"?sep=([^\r\n"])"?.*?[\r\n]', text, re.IGNORECASE)
    text = text[declared.end() if declared else 0 :]
    try:
        separator = declared[1] if declared else max(_SEPARATORS, key=lambda sign: _evenness(text, sign))
        rows = _bounded(_split(text, separator))
        # Every line that a stray quotation mark has swallowed is a child who would be missed.
        return _bounded(_split(text.replace('"', ""), separator)) if text.count('"') % 2 else rows
    except csv.Error:
        raise _not_a_list() from None


def _split(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _evenness(text: str, separator: str) -> int:
    """How many lines `separator` cuts into the same number of cells."""
    widths = Counter(len(row) for row in islice(_split(text, separator), 200) if len(row) > 1)
    return max(widths.values(), default=0)


def _bounded(rows: Iterable[Iterable[object]]) -> Rows:
    kept: Rows = []
    for row in rows:
        cells = [_text(cell) for cell in islice(row, MAX_COLUMNS + 1)]
        if not any(cells):
            continue
        if any(cells[MAX_COLUMNS:]) or len(kept) == MAX_ROWS:
            trouble = _("The list is too long: the limit is {rows} rows and {columns} columns.")
            raise MalformedInput(trouble.format(rows=MAX_ROWS, columns=MAX_COLUMNS))
        kept.append(cells)
    width = max((place + 1 for row in kept for place, cell in enumerate(row) if cell), default=0)
    return [(row + [""] * width)[:width] for row in kept]


def _text(cell: object) -> str:
    text = "" if cell is None else tidy(str(cell)[:1000])
    # Two ways in which programs make Excel keep a cell as text.
    return re.sub(r'^="(.*)"$|^\'([-=+@\d].*)', lambda found: found[1] or found[2] or "", text)


def _workbook(content: bytes) -> dict[str, Rows]:
    # Slow to import, and no pupil's kernel needs it.
    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > _MAX_UNPACKED:
            raise MalformedInput(_("This workbook holds too much. Copy the names into a new one."))
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:_MAX_SHEETS]
            # Some programs state a sheet's size wrongly, so it is given here.
            size = {"max_row": 2 * MAX_ROWS, "max_col": MAX_COLUMNS + 1}
            in_order = sorted(shown, key=lambda sheet: sheet is not book.active)
            return {sheet.title: _bounded(sheet.iter_rows(**size, values_only=True)) for sheet in in_order}
    except MalformedInput:
        raise
    except Exception:  # noqa: BLE001 - openpyxl passes on whatever its zip and XML readers raise.
        raise _not_a_list() from None


def _not_a_list() -> MalformedInput:
    return MalformedInput(_("This file is damaged, or is not an xlsx, CSV or text file. Paste the names instead."))
