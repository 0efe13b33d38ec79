import csv
import io
import unicodedata
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from kit.classroom import read_roster

WESTERN = ["Noé Müller", "Åsa O’Hara", "Iñigo Peña", "Tom Bell"]
KOREAN = ["정구름", "최보라", "남궁솔"]
TAIWANESE = ["黃小溪", "歐陽春", "許功蓋"]
SAVED = [
    *((names, it) for names in (WESTERN, KOREAN, TAIWANESE) for it in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
    *((names, it) for names in (WESTERN, KOREAN) for it in ("utf-16-le", "utf-16-be")),
    (WESTERN, "cp1252"),
    (WESTERN, "mac_roman"),
    (KOREAN, "cp949"),
    (TAIWANESE, "cp950"),
    (["张小河", "刘云", "赵春风"], "gbk"),
    (["佐藤さくら", "鈴木空"], "cp932"),
    (["Анна Белова", "Иван Лесной"], "cp1251"),
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("rosters") / "class.csv"

    def names(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [pupil.name for pupil in read_roster(path)]

    return names


def workbook(*sheets):
    book, file = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(("names", "encoding"), SAVED, ids=lambda it: it if isinstance(it, str) else ascii(it[0]))
def test_every_encoding_reads_alike_even_with_no_heading_to_go_by(read, names, encoding):
    assert read("".join(f"{name}\r\n" for name in names).encode(encoding)) == names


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
    assert read(workbook(rows + foot)) == names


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
    assert read(workbook([["Notes for supply"]], [["Name"], ["Tom"], [7]])) == ["Tom", "7"]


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
        (workbook([["Tom"]])[:900], "damaged"),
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
