"""Writes rows as CSV and xlsx, so that Excel shows text as it was typed."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from datetime import datetime

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from kit.pictures.drawing.shapes import breadth

Cell = str | int | datetime | None
Sheet = Sequence[Sequence[Cell]]
"""Its first row has the headings."""

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]+")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_TAKEN_FOR_MORE = re.compile(
    rf"(?i)\s*(?:[-=+@＝＋－＠#].*|[(.,$€£¥₩]?\d.*|true|false|(?:{_MONTHS})[a-z]*[ ./-]*\d.*)", re.DOTALL
)
"""What Excel would read as a formula, a number, a date, a truth or an error."""


def as_csv(sheet: Sheet) -> bytes:
    """The byte-order mark tells Excel that it is UTF-8. CSV has no types, so an apostrophe keeps text as text."""

    def written(cell: Cell) -> object:
        if not isinstance(cell, str):
            return cell
        text = _UNPRINTABLE.sub(" ", cell)
        return f"'{text}" if _TAKEN_FOR_MORE.fullmatch(text) else text

    file = io.StringIO()
    # Quoted, for an Excel that splits lines at semicolons.
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(map(written, row) for row in sheet)
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Mapping[str, Sheet]) -> bytes:
    book = Workbook(write_only=True)
    bold = Font(bold=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
        for place, column in enumerate(zip(*rows[:200], strict=True), start=1):
            widest = max(breadth(str(cell or "")) for cell in column)
            sheet.column_dimensions[get_column_letter(place)].width = min(2 * widest + 4, 60)
        for number, row in enumerate(rows):
            cells = [WriteOnlyCell(sheet, _UNPRINTABLE.sub(" ", it) if isinstance(it, str) else it) for it in row]
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type, cell.number_format = "s", "@"
                if not number:
                    cell.font = bold
            sheet.append(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
