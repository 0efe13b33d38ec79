"""Makes class lists, and reads them."""

import csv
import io

from openpyxl import Workbook

from kit.classroom import read_roster


def table(text):
    """A bar parts cells, and a slash with spaces round it parts rows."""
    return [line.split("|") for line in text.split(" / ")]


def as_csv(rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


def as_workbook(*sheets, hidden=(), **titled):
    book, file = Workbook(), io.BytesIO()
    for title, rows in [*((None, rows) for rows in sheets), *titled.items()]:
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def names_read(folder, content, **options):
    (path := folder / "class.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return [pupil.name for pupil in read_roster(path, **options)]
