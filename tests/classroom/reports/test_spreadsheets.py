"""Text stays text in a workbook."""

import io

from hypothesis import example, given
from hypothesis import strategies as st
from openpyxl import load_workbook

from kit.classroom.reports.spreadsheets import as_xlsx


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=20))
@example("=1+1")
@example("{=1+1}")
@example("<r><t>markup</t></r>")
@example("<r>")
@example("http://example.org")
def test_any_text_comes_back_as_the_same_text(text):
    sheet = load_workbook(io.BytesIO(as_xlsx({"Answers": [["Name", "Try"], [text, 7]]})))["Answers"]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in sheet[2]] == [(text, "s", None), (7, "n", None)]
