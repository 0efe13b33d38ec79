"""Finds the children's names in a class list."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kit.classroom.names import check_count, name_from
from kit.classroom.sheets import MAX_BYTES, Rows, sheets_in
from kit.games.errors import MalformedInput, quoted
from kit.games.inputs import plain
from kit.locales import _, in_a_row

_WHOSE = r"(?:(?:student|pupil|child|learner|legal)s?|학생|學生|学生)?"
_HEADINGS = {
    "given": r"(?:first|given|fore|christian)names?|first|vorname|prénom|prenom|名",
    "family": r"(?:last|family|sur)names?|last|nachname|apellidos?|성|姓|姓氏",
    "whole": r"(?:full|display)?names?(?:of(?:student|pupil|child))?|students?|pupils?|child(?:ren)?|learners?"
    r"|nom|nombre|이름|성명|학생명?|(?:中文)?姓名|名字|學生|学生|氏名|名前",
    "other": r"no|nr|number|id|#|class|grade|group|year|gender|sex|email|번호|학년|반|성별|座號|學號|班級|年級|性別",
}
_TITLE = re.compile(
    r"(?i)^#|^```|:$|\b(?:class|grade|year|room|school|list|roster|register|teacher)\b.*[\d:]"
    r"|\b(?:class list|roster|register|school)\b|\d\s*(?:학년|반|年|班)|명렬|명단|名單|名冊|名条|名條"
)
_FOOTER = re.compile(
    r"(?i)^(?:(?:grand |sub)?total|count|합계|총원|계|合計|總計|共計?)(?:\W*$|\s*[:：]|\s*\d)"
    r"|^(?:source|notes?|printed|generated|exported)\b(?::|.*\d)|^\d+ (?:pupils|students|children|rows)|^```"
)
_NUMBERING = re.compile(r"^(?:\d{1,3}(?:[.)、:]|번|號|(?= ))|[•·*-](?= ))\s*(?=\D)")
_NO_NAME = re.compile(r"(?i)\S+@\S+|.*\d.*|\W*|[a-z남여男女]|(?:fe)?male|boy|girl|남자|여자|yes|no|true|false")
_EAST_ASIAN = re.compile(r"[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003ffff]+")
_HEADING_ROWS = 30


@dataclass(frozen=True)
class Listed:
    """A child in a class list."""

    name: str


class UnclearColumn(MalformedInput):
    """More than one column could hold the names, or none does."""


@dataclass(frozen=True)
class Layout:
    """Where the names are."""

    columns: tuple[tuple[int, ...], ...]
    """For each list on the sheet, the columns that make one name: the given name's before the family name's."""
    start: int = 0
    """The first row with a child in it."""


def read_roster(path: str | os.PathLike[str]) -> list[Listed]:
    """The children in an xlsx, CSV or text file, in its order. Raises a ValueError that names the cause."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise MalformedInput(_("The file can't be opened: {reason}.").format(reason=error.strerror)) from None
    sheets = sheets_in(content)
    rows = as_meant(sheets[likeliest(sheets)])
    return list(map(Listed, names_in(rows, layout_of(rows))))


def likeliest(sheets: Mapping[str, Rows]) -> str:
    """The title of the first sheet with a heading for names, or else of the first."""
    if not any(sheets.values()):
        raise _no_names()
    return next((title for title, rows in sheets.items() if _headed(rows)), next(iter(sheets)))


def as_meant(rows: Rows) -> Rows:
    """Mends the two kinds of list in which a comma doesn't part columns."""
    if _kind(rows[0][0]) == "whole" and len(rows[0]) == 2 and not rows[0][1] and all(all(row) for row in rows[1:]):
        # One column of "Bell, Tom", which was taken for two.
        return [[", ".join(filter(None, row))] for row in rows]
    # Names typed on one line, with commas between.
    is_line = len(rows) == 1 and not _headed(rows) and not any(map(_is_no_name, rows[0]))
    return [[cell] for cell in rows[0] if cell] if is_line else rows


def layout_of(rows: Rows) -> Layout:
    if layout := _headed(rows):
        return layout
    start = next((place for place, row in enumerate(rows) if not _is_title(row)), len(rows))
    columns = [[cell for cell in column if cell] for column in zip(*rows[start:], strict=True)]
    filled = [place for place, cells in enumerate(columns) if cells]
    if all("".join(columns[place][1:]).isdecimal() for place in filled):
        raise _no_names()
    likely = [place for place in filled if _could_be_names(columns[place])] if filled[1:] else filled
    if len(likely) != 1:
        trouble = _("It is not clear which column has the names. The columns begin: {cells}.")
        raise UnclearColumn(trouble.format(cells=in_a_row(quoted(columns[place][0]) for place in filled[:8])))
    # A heading that we don't know stands over its column as "No." stands over the numbers.
    is_heading = any(_kind(cell) == "other" for cell in rows[start]) or any(
        not cells[0].isdecimal() and cells[0] == rows[start][place] and "".join(cells[1:]).isdecimal()
        for place, cells in enumerate(columns)
        if cells
    )
    return Layout((tuple(likely),), start + is_heading)


def names_in(rows: Rows, layout: Layout) -> list[str]:
    headings = rows[layout.start - 1] if layout.start else None
    body = [row for row in rows[layout.start :] if row != headings and not _is_footer(row)]
    written = [_joined([row[place] for place in columns]) for columns in layout.columns for row in body]
    names = [_NUMBERING.sub("", name) for name in written if name.strip("-–—_=. ")]
    if not names:
        raise _no_names()
    check_count(len(names))
    if lost := next((name for name in names if re.search(r"\ufffd|\?\?", name)), None):
        trouble = _("Letters of {name} were lost when the file was saved. Save it as xlsx or as CSV UTF-8.")
        raise MalformedInput(trouble.format(name=quoted(lost)))
    return list(map(name_from, names))


def _kind(cell: str) -> str | None:
    word = re.sub(r"[(（].*|['’]s|[\s_.:*-]", "", plain(cell).casefold())
    return next((kind for kind, words in _HEADINGS.items() if re.fullmatch(f"{_WHOSE}(?:{words})", word)), None)


def _headed(rows: Rows) -> Layout | None:
    """A title may say "Students" too, so the row that has the most headings is taken."""
    kinds = [list(map(_kind, row)) for row in rows[:_HEADING_ROWS]]
    named = [place for place, row in enumerate(kinds) if {"given", "family", "whole"} & set(row)]
    if not named:
        return None
    top = max(named, key=lambda place: (sum(map(bool, kinds[place])), place == named[0] + 1))
    given, family, whole = (
        [place for place, kind in enumerate(kinds[top]) if kind == wanted] for wanted in ("given", "family", "whole")
    )
    # "Student" may stand over numbers.
    whole = [place for place in whole if not all(_is_no_name(row[place]) for row in rows[top + 1 :])] or whole
    if given and family:
        return Layout(tuple(zip(given, family, strict=False)), top + 1)
    if whole and (given or family):
        # Beside "Surname", "Name" is the rest of the name, unless it has the whole of it already.
        part, pair = (family[0], (whole[0], family[0])) if family else (given[0], (given[0], whole[0]))
        is_whole = all(row[part] in row[whole[0]] for row in rows[top + 1 :])
        return Layout(((whole[0],) if is_whole else pair,), top + 1)
    places = whole or given or family
    # The same heading twice is a list that goes on beside itself.
    return Layout(tuple((place,) for place in places if rows[top][place] == rows[top][places[0]]), top + 1)


def _is_title(row: list[str]) -> bool:
    return sum(map(bool, row)) == 1 and bool(_TITLE.search(next(filter(None, row))))


def _is_footer(row: list[str]) -> bool:
    first, *others = filter(None, row)
    # In a single column, a star is a bullet.
    return bool(_FOOTER.match(first)) or (not others and first.startswith(("#", "※", "*") if row[1:] else ("#", "※")))


def _is_no_name(cell: str) -> bool:
    return bool(cell and _NO_NAME.fullmatch(cell))


def _could_be_names(cells: Sequence[str]) -> bool:
    return 2 * sum(map(_is_no_name, cells)) < len(cells) and (len(cells) < 3 or 2 * len(set(cells)) > len(cells))


def _joined(parts: Sequence[str]) -> str:
    parts = list(filter(None, parts))
    if parts[1:] and all(map(_EAST_ASIAN.fullmatch, parts)):
        return "".join(reversed(parts))
    return " ".join(parts)


def _no_names() -> MalformedInput:
    return MalformedInput(_("There are no names in this list."))
