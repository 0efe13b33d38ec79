import csv
import io
import subprocess
import sys
import unicodedata
import zipfile
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.classroom import read_roster
from tests.class_lists import as_workbook, names_read

WESTERN = ["Noé Müller", "Åsa O’Hara", "Iñigo Peña", "Tom Bell"]
KOREAN = ["정구름", "최보라", "남궁솔"]
TAIWANESE = ["黃小溪", "歐陽春", "許功蓋"]
SAVED = [
    *((names, it) for names in (WESTERN, KOREAN, TAIWANESE) for it in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
    *((names, it) for names in (WESTERN, KOREAN) for it in ("utf-16-le", "utf-16-be")),
    (WESTERN, "cp1252"),
    (KOREAN, "cp949"),
    (TAIWANESE, "cp950"),
    (["尤瑪‧達陸", "陳恒安", "林小溪"], "cp950"),
    (["张小河", "刘云", "赵春风"], "gbk"),
    (["佐藤さくら", "鈴木空"], "cp932"),
]
CHOSEN = [
    (WESTERN, "mac_roman"),
    (["Анна Белова", "Иван Лесной", "Олег Ткачёв", "Софья Ким"], "cp1251"),
    (["Łucja Żak", "Małgorzata Wójcik"], "cp1250"),
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    return partial(names_read, tmp_path_factory.mktemp("rosters"))


@pytest.mark.parametrize(("names", "encoding"), SAVED, ids=lambda it: it if isinstance(it, str) else ascii(it[0]))
def test_every_encoding_reads_alike_even_with_no_heading_to_go_by(read, names, encoding):
    assert read("".join(f"{name}\r\n" for name in names).encode(encoding)) == names


@pytest.mark.parametrize(("names", "encoding"), CHOSEN, ids=[encoding for _names, encoding in CHOSEN])
def test_an_encoding_that_is_not_detected_is_asked_for_and_then_read(read, names, encoding):
    content = "".join(f"{name}\r\n" for name in names).encode(encoding)
    with pytest.raises(ValueError, match="Choose its encoding"):
        read(content)
    assert read(content, encoding=encoding) == names


@pytest.mark.parametrize(
    ("saved", "encoding", "cause"),
    [
        ("cp949", "utf-8", "can't be read as “utf-8”"),
        ("cp949", "cp1252", "look wrong"),
        ("utf-8", "latin-1", "look wrong"),
        ("utf-16", "latin-1", "can't be read as “latin-1”"),
        *(("utf-8", it, "is not an encoding") for it in ("klingon", "hex", "", "a\0", 949)),
    ],
)
def test_a_wrong_or_unknown_encoding_is_named(read, saved, encoding, cause):
    with pytest.raises(ValueError, match=cause):
        read("번호,성명\n1,정구름\n2,최보라\n".encode(saved), encoding=encoding)


@pytest.mark.parametrize("padding", [b"\x1a", b"\0\0\0"])
def test_padding_at_the_end_of_a_file_is_passed_over(read, padding):
    assert read(b"Tom\r\nMia\r\n" + padding) == ["Tom", "Mia"]


def test_reading_letters_and_workbooks_costs_a_pupils_kernel_nothing():
    check = "import sys, kit.app.kernels.preloaded, kit.classroom; print({'chardet', 'openpyxl'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"


@given(
    saved=st.sampled_from(SAVED),
    separator=st.sampled_from(",;\t|"),
    ending=st.sampled_from(["\n", "\r\n", "\r"]),
    heading=st.sampled_from(["Name", "NAME", " student name ", "Full_Name", "Pupil"]),
    title=st.lists(
        st.sampled_from([["Class 4, autumn"], [], ["", "", ""], ["Teacher:", "none"], ["Students"]]), max_size=3
    ),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    gap=st.sampled_from([[], [[]], [["", "", ""]]]),
    place=st.integers(0, 2),
    foot=st.sampled_from([[], [["Total", "4", ""]], [["Printed 1 May 2026"]]]),
)
def test_a_list_reads_the_same_however_it_is_laid_out(
    read, saved, separator, ending, heading, title, quoting, gap, place, foot
):
    def row(name, *others):
        return [*others[:place], name, *others[place:]]

    names, encoding = saved
    rows = [*title, row(heading, "No.", "Group")]
    for number, name in enumerate(names):
        rows += [row(f"{name} ", str(number), "Red"), *gap]
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator=ending, quoting=quoting).writerows(rows + foot)
    if encoding[-2:] in ("le", "be") and ending == "\r":
        encoding = "utf-16"
    assert read(file.getvalue().encode(encoding)) == names
    assert read(as_workbook(rows + foot)) == names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Surname,Forename\nBell,Tom\n,Mia\n", ["Tom Bell", "Mia"]),
        ("Name;Surname\nTom;Bell\n", ["Tom Bell"]),
        ("Name,First name,Parent name\nTom Bell,Tom,Sue Bell\n", ["Tom Bell"]),
        ("성,이름\n정,구름\n", ["정구름"]),
        ("姓,名\n歐陽,春\n", ["歐陽春"]),
        ("First name,Last name\n구름,정\n", ["정구름"]),
        ("번호,성 명\n1,정구름\n", ["정구름"]),
        ("座號,姓名,座號,姓名\n1,黃小溪,3,許功蓋\n2,歐陽春,,\n", TAIWANESE),
        ("Student,Student name\n101,Tom\n102,Mia\n", ["Tom", "Mia"]),
        ("1,Tom,M,t@example.org\n2,Mia,F,m@example.org\n", ["Tom", "Mia"]),
        ("Nº,Élève\n1,Tom\n2,Mia\n", ["Tom", "Mia"]),
        ("Class 3B\n\n1. Tom\n2) Mia\n• Kit\n", ["Tom", "Mia", "Kit"]),
        ("Tom Bell, Mia Lake, Kit", ["Tom Bell", "Mia Lake", "Kit"]),
        ('Name\n"Bell, Tom"\n"Lake,\nMia"\n', ["Bell, Tom", "Lake, Mia"]),
        ("Name\nBell, Tom\nLake, Mia\n", ["Bell, Tom", "Lake, Mia"]),
        ("```csv\nNo,Name\n#REF!,Tom\n2,*Mia\n* new this term\n```\n", ["Tom", "*Mia"]),
        ("sep=;\nName;Note\nTom;a,b,c\nName;Note\nMia;d,e,f\n", ["Tom", "Mia"]),
        ('"Tom\nMia\nKit\n', ["Tom", "Mia", "Kit"]),
        (
            "Name\nTom\u00a0 Bell\u200b\nTom Bell\n<b>x</b>\n=1+1\n007\nNA\n",
            ["Tom Bell", "Tom Bell", "<b>x</b>", "=1+1", "007", "NA"],
        ),
        (unicodedata.normalize("NFD", "정구름\nNoé\n"), ["정구름", "Noé"]),
    ],
)
def test_lists_as_people_write_them(read, text, names):
    assert read(text) == names


def test_the_sheet_with_the_names_is_found(read):
    assert read(as_workbook([["Notes for supply"]], [["Name"], ["Tom"], [7]])) == ["Tom", "7"]


CLASS = [["Name"], ["Tom"], ["Mia"]]
LONG = [["Name", "Mark"]] + [["Kit", mark] for mark in range(2100)]


@pytest.mark.parametrize(
    "other",
    [{"Log": LONG}, {"Wide": [["x"] * 101]}, {"Staff": [["Name"], ["Ola"]]}, {"Old": [["Name"], ["Kit"]]}],
    ids=lambda it: next(iter(it)),
)
def test_another_sheet_does_not_block_the_class_and_is_named(read, other):
    with pytest.warns(UserWarning, match=f"Only the sheet “4A” was read, and not “{next(iter(other))}”"):
        assert read(as_workbook(**other, **{"4A": CLASS}, hidden=["Old"])) == ["Tom", "Mia"]


def test_the_last_of_many_sheets_and_a_row_far_down_are_read(read):
    rows = [*CLASS, *[[]] * 5000, ["Kit"]]
    assert read(as_workbook(*[[[number]] for number in range(25)], rows)) == ["Tom", "Mia", "Kit"]


@pytest.mark.parametrize(
    ("sheets", "cause"),
    [
        ({"Cover": [["Oakfield"]], "All": LONG}, "sheet “All”.*2000 rows"),
        ({"Staff": CLASS, "All": LONG}, "sheet “All”.*2000 rows"),
        ({"Cover": [["Oakfield"]], "Old": CLASS}, "sheet “Old”.*hidden"),
        ({"All": LONG}, "2000 rows"),
        ({"Wide": [["Name"], ["Tom", *[None] * 150, "x"]]}, "100 columns"),
    ],
)
def test_what_is_left_beside_a_long_or_hidden_sheet_is_not_taken_for_the_class(read, sheets, cause):
    with pytest.raises(ValueError, match=cause):
        read(as_workbook(**sheets, hidden=["Old"]))


def packed(size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * size)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no names"),
        ("Name,Group\n,\n", "no names"),
        ("Tom,Bell\nMia,Lake\nKit,Fox\n", "not clear which column.*“Tom”, “Bell”"),
        ("Number\n1\n2\n", "no names"),
        ("x" * 61, "limit is 60 letters"),
        ("Tom\n" * 301, "300 children at most"),
        ("Tom\n" * 2001, "2000 rows"),
        ("a," * 200, "100 columns"),
        (b"a" * 1_000_001, "limit is 1 MB"),
        ("Name\n???\n", "were lost"),
        (packed(11_000_000), "holds too much"),
        (packed(10), "not an xlsx"),
        (as_workbook([["Tom"]])[:900], "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "not an xlsx"),
        ("<html><table><tr><td>Tom", "not an xlsx"),
        (bytes(range(256)), "can't be read"),
    ],
    ids=lambda it: it if isinstance(it, str) and len(it) < 30 else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(ValueError, match=cause):
        read(content)


def test_a_missing_file_is_a_value_error_too(tmp_path):
    with pytest.raises(ValueError, match="can't be opened"):
        read_roster(tmp_path / "none.csv")


@given(st.binary(max_size=60) | st.text('Name,;"\n\r\t1 é성\0', max_size=40))
def test_anything_gives_clean_names_or_a_message(read, content):
    try:
        names = read(content)
    except ValueError as error:
        names = [str(error)[:20].strip()]
        assert type(error).__module__.startswith("kit.")  # noqa: PT017
    assert names
    assert all(name == name.strip() and 0 < len(name) <= 60 for name in names)
