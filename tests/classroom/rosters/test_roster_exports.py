"""Lists in the manner of learning platforms and school offices. All are made up, and none is a real export."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.core.errors import MalformedInput
from tests.class_lists import as_csv, as_workbook, names_read, table

THREE = ["Wren Ashby", "Idris Cole", "Pia Dunne"]
BACKWARDS = ["Ashby, Wren", "Cole, Idris", "Dunne, Pia"]
KOREAN = ["정구름", "최보라", "남궁솔"]
TAIWANESE = ["黃小溪", "歐陽春", "許功蓋"]

READ = {
    "a role for each": (
        "Name|Role / Ola Finch|Teacher / Wren Ashby|Student / Idris Cole|Student / Pia Dunne|Student",
        THREE,
    ),
    "one child with a role": ("Name|Role / Wren Ashby|Student", THREE[:1]),
    "roles with no headings": (
        "Wren Ashby|Student / Ola Finch|Teacher / Idris Cole|Student / Pia Dunne|Student",
        THREE,
    ),
    "roles under a strange heading": (
        "Name|Kind / Ola Finch|Co-teacher / Wren Ashby|Pupil / Idris Cole|Pupil",
        THREE[:2],
    ),
    "a role only for the teacher": ("Name|Role / Ola Finch|Teacher / Wren Ashby| / Idris Cole|", THREE[:2]),
    "classroom jobs": ("Name|Role / Wren Ashby|Monitor / Idris Cole|Librarian / Pia Dunne|", THREE),
    "owners and members": ("Display name|Email|Role / Ola Finch|o@x.org|Owner / Wren Ashby|w@x.org|Member", THREE[:1]),
    "enrolment types": (
        "Name|Login ID|Section|Role / Wren Ashby|w1|4A|StudentEnrollment / Ola Finch|o1|4A|TaEnrollment"
        " / Rex Ashby|r1|4A|Observer / Idris Cole|i1|4A|Student",
        THREE[:2],
    ),
    "a meeting's report": (
        "1. Summary / Meeting title|Maths / Attended participants|3 / 2. Participants / Name|First Join|Email|Role"
        " / Ola Finch|9:00|o@x.org|Organizer / Wren Ashby|9:01|w@x.org|Presenter / Idris Cole|9:02|i@x.org|Attendee"
        " / 3. In-Meeting Activities / Name|Join Time|Email|Role / Ola Finch|9:00|o@x.org|Organizer"
        " / Wren Ashby|9:01|w@x.org|Presenter / Idris Cole|9:02|i@x.org|Attendee",
        THREE[:2],
    ),
    "a gradebook with dates and points": (
        "Last Name|First Name|Email Address|Sums / Date|||4 May / Points|||10 / Class average|||8"
        " / Ashby|Wren|w@x.org|9 / Cole|Idris|i@x.org|7",
        THREE[:2],
    ),
    "a gradebook with a test student": (
        "Student|ID|SIS Login ID|Section|Sums (7) / ||||Muted / Points Possible||||10 / Ashby, Wren|1|w|4A|9"
        " / Cole, Idris|2|i|4A|8 / Dunne, Pia|3|p|4A|8 / Student, Test|4|9f2|4A|",
        BACKWARDS,
    ),
    "both parts in one heading": (
        "First name/Last name|Email address|Roles / Wren Ashby|w@x.org|Student / Ola Finch|o@x.org|Non-editing teacher"
        " / Idris Cole|i@x.org|Student / Overall average||",
        THREE[:2],
    ),
    "the teacher on every row": (
        "Teacher Name|Teacher Email|Class Name|Student Name|Student ID / Ola Finch|o@x.org|Oak Class|Wren Ashby|1"
        " / Ola Finch|o@x.org|Oak Class|Idris Cole|2",
        THREE[:2],
    ),
    "points for the whole class": ("Student|Positive / Whole class|4 / Wren Ashby|3 / Idris Cole|1", THREE[:2]),
    "legal, middle and preferred names": (
        "Preferred Surname|Preferred Forename|Legal Surname|Legal Forename|Middle name(s)|Reg"
        " / Ash|Wrennie|Ashby|Wren|Jo|4A / Cole|Id|Cole|Idris||4A / Males: 1|Females: 1",
        THREE[:2],
    ),
    "only a preferred first name": ("Legal Surname|Preferred name / Ashby|Wren / Cole|Idris", THREE[:2]),
    "a name and what they are known as": ("Known as|Name / Wrennie|Wren Ashby / |Idris Cole", THREE[:2]),
    "a first name that is not in the name": ("Name|First name / Wren Ashby|Wrennie / Idris Cole|Id", THREE[:2]),
    "surname and forename in one": (
        "Surname Forename|Gender / ASHBY Wren|F / COLE Idris|M",
        ["ASHBY Wren", "COLE Idris"],
    ),
    "database fields": (
        "Student_Number|LastFirst|Mother / 1|Ashby, Wren|Ashby, Una / 2|Cole, Idris|Cole, Eve",
        BACKWARDS[:2],
    ),
    "fields with their table": ("Students.Last_Name|Students.First_Name / Ashby|Wren / Cole|Idris", THREE[:2]),
    "required fields": ("First Name [Required]|Last Name [Required] / Wren|Ashby / Idris|Cole", THREE[:2]),
    "parents first": (
        "Parent First Name|Parent Last Name|Child First Name|Child Last Name"
        " / Una|Ashby|Wren|Ashby / Eve|Hale|Idris|Cole",
        THREE[:2],
    ),
    "a form that parents fill in": (
        "First name|Last name|Child's name / Una|Ashby|Wren Ashby / Eve|Cole|Idris Cole",
        THREE[:2],
    ),
    "whose in brackets": ("Name (parent)|Name (pupil) / Una Ashby|Wren Ashby / Eve Cole|Idris Cole", THREE[:2]),
    "a row for each contact": (
        "Adno|Name|Contact name|Relationship / 1|Wren Ashby|Una Ashby|Mother / 1|Wren Ashby|Rex Ashby|Father"
        " / 2|Idris Cole|Eve Cole|Mother / ||Sam Cole|Father",
        THREE[:2],
    ),
    "guardians under a merged heading": (
        "Guardian||Student| / First name|Last name|First name|Last name / Una|Ashby|Wren|Ashby / Eve|Hale|Idris|Cole",
        THREE[:2],
    ),
    "a merged heading over parts": (
        "No.|Pupil name||Class / |Last|First| / 1|Ashby|Wren|4A / 2|Cole|Idris|4A",
        THREE[:2],
    ),
    "a merged heading over marks": (
        "No.|Name|Marks| / ||Autumn|Spring / 1|Wren Ashby|4|5 / 2|Idris Cole|6|7",
        THREE[:2],
    ),
    "the teacher in a title": ("Teacher|Ola Finch / First name|Last name / Wren|Ashby / Idris|Cole", THREE[:2]),
    "user names": ("Username|Name / washby|Wren Ashby / icole|Idris Cole", THREE[:2]),
    "a page of people": ("Teachers / Ola Finch / Ned Grey / Students / Wren Ashby / Idris Cole", THREE[:2]),
    "staff at the end": ("Name / Wren Ashby / Idris Cole / Staff / Ola Finch", THREE[:2]),
    "a teacher by her title": ("Mrs Finch / Wren Ashby / Idris Cole / Ned Grey (teacher)", THREE[:2]),
    "two lines of title": ("Oak / Autumn / Name / Wren Ashby / Idris Cole", THREE[:2]),
    "the best marks": ("Name|Sums / Max score|10 / Wren Ashby|8 / Idris Cole|9 / Class Avg|8.5 / Highest|9", THREE[:2]),
    "a first child who was away": ("Wren Ashby|absent / Idris Cole|9 / Pia Dunne|8", THREE),
    "who saw them": ("Name|Seen by / Wren Ashby|Teacher / Idris Cole|Teacher", THREE[:2]),
    "a form's question": ("Timestamp|What is your name? / 9:00|Wren Ashby / 9:01|Idris Cole", THREE[:2]),
    "roles as people type them": (
        "Name|Role / Wren Ashby|Student. / Ola Finch|ＴＥＡＣＨＥＲ / Idris Cole|student",
        THREE[:2],
    ),
    "names like formulas and tags": (
        "Name / <img src=x onerror=f(1)> / <a href='a:b'>x</a> / +SUM(A1:A2) / @Bo / A & B / {{7*7}}",
        ["<img src=x onerror=f(1)>", "<a href='a:b'>x</a>", "+SUM(A1:A2)", "@Bo", "A & B", "{{7*7}}"],
    ),
    "group rows": ("Name|Age / Red group / Wren Ashby|8 / Table 2 / Idris Cole|9 / Girls / Pia Dunne|8", THREE),
    "groups in a plain list": ("Group A / Wren Ashby / Group B: / Idris Cole / Year 4 / Pia Dunne", THREE),
    "footers": ("Name|Age / Wren Ashby|8 / Idris Cole|9 / Number of pupils|2 / Average|8.5 / Page 1 of 1", THREE[:2]),
    "numbers with no child yet": ("No|Name / 1|Wren Ashby / 2|Idris Cole / 3| / 4|", THREE[:2]),
    "a newcomer with no details": ("No|Name|Age / 1|Wren Ashby|8 / 2|Idris Cole|9 / |Pia Dunne|", THREE),
    "surnames like headings": (
        "Ann Page / Tom Child / Luc Parent / Eve House / Max Last / Mark Young / Min / Child",
        ["Ann Page", "Tom Child", "Luc Parent", "Eve House", "Max Last", "Mark Young", "Min", "Child"],
    ),
    "the same under headings": (
        "First name|Last name / Tom|Child / Luc|Parent / Reg|House / Christian|Last",
        ["Tom Child", "Luc Parent", "Reg House", "Christian Last"],
    ),
    "two columns with no headings": (
        "Wren|Ashby / Tom|Child / Idris|Cole / Pia|Dunne / Max|Last",
        ["Wren Ashby", "Tom Child", "Idris Cole", "Pia Dunne", "Max Last"],
    ),
    "numbers before": ("1.Wren Ashby / (2) Idris Cole / 03Pia Dunne", THREE),
    "numbers after": ("Name / Wren Ashby (1041) / Idris Cole (1042) / Pia Dunne 1043", THREE),
    "addresses after": ("Wren Ashby <w@x.org> / Idris Cole <i@x.org>", THREE[:2]),
    "numbers that tell children apart": ("Name / Sam 1 / Sam 2 / Mia", ["Sam 1", "Sam 2", "Mia"]),
    "numbers instead of names": ("Name / Pupil 1 / Pupil 2 / Pupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]),
    "a Korean office's list": (
        "2026학년도 3학년 2반 명렬표 / 담임 : 한별 / 학년|반|번호|성명|성별|보호자 성명|비고"
        " / 3|2|1|정구름|여|정바위| / 3|2|2|최보라|여|최들|"
        " / 3|2|3|남궁솔|남|남궁산|전입 / - 이하 여백 - / 남 1명|여 2명|계 3명 / 푸른초등학교",
        KOREAN,
    ),
    "Korean guardians under a merged heading": (
        "번호|보호자||학생| / |성명|연락처|성명|성별 / 1|정바위|010-1|정구름|여 / 2|최들|010-2|최보라|여",
        KOREAN[:2],
    ),
    "a Korean heading merged downwards": (
        "번호|성명|보호자| / ||성명|관계 / 1|정구름|정바위|부 / 2|최보라|최들|모",
        KOREAN[:2],
    ),
    "Korean fathers and mothers": ("부 성명|모 성명|학생 성명 / 정바위|한별|정구름 / 최들|오름|최보라", KOREAN[:2]),
    "Korean roles": ("구분|이름 / 담임|한별 / 학생|정구름 / 학생|최보라", KOREAN[:2]),
    "성 for sex": ("이름|성 / 정구름|여 / 남궁솔|남", ["정구름", "남궁솔"]),
    "Korean groups and numbers": ("1모둠 / 1번 정구름 / 30202 최보라 / 2모둠 / 03남궁솔", KOREAN),
    "Korean surnames like units": (
        "01조하늘 / 02반구름 / 3 반보라 / 4 명바다",
        ["조하늘", "반구름", "반보라", "명바다"],
    ),
    "a sex after each name": ("1 정구름 여 / 2 최보라 여 / 3 남궁솔(남)", KOREAN),
    "a Taiwanese office's list": (
        "青溪國小 三年二班 名條 / 導師：高山 / 座號|學號|英文姓名|姓 名|性別|家長姓名 / 1|1101|Brook|黃小溪|女|黃大河"
        " / 2|1102|Spring|歐陽春|男|歐陽秋 / 3|1103|Kai|許功蓋|男|許文 / 男生 2 人|女生 1 人 / 製表日期：115/9/1",
        TAIWANESE,
    ),
    "Chinese names like a year": ("王一年 / 黃小溪 / 林三年", ["王一年", "黃小溪", "林三年"]),
    "boys beside girls": ("男生||女生| / 座號|姓名|座號|姓名 / 1|黃小溪|21|許功蓋 / 2|歐陽春||", TAIWANESE),
    "headings in two languages": ("座號 No.|姓名 Name / 1|黃小溪 / 2|歐陽春", TAIWANESE[:2]),
    "Chinese groups and numbers": (
        "三年二班 / 第一組 / ０１黃小溪 / 2號 歐陽春 / 第二組 / 03-許功蓋 / 高山老師",
        TAIWANESE,
    ),
}
ASKED = {
    "the same heading for somebody else": (
        "Name|Phone|Name|Relationship / Wren Ashby|1|Una Ashby|Mother",
        "which column",
    ),
    "the same surnames twice": (
        "First name|Last name|First name|Last name / Wren|Ashby|Una|Ashby / Idris|Cole|Eve|Cole",
        "which column",
    ),
    "merged headings that we don't know": (
        "Oppilas|Huoltaja / Name|Name / Wren Ashby|Una Hale / Idris Cole|Eve Roe",
        "which column",
    ),
    "a student beside a name": ("Student|Name / Wren Ashby|Una Hale / Idris Cole|Eve Roe", "which column"),
    "one heading over two columns": ("No.|Name||Class / 1|Wren|Ashby|4A / 2|Idris|Cole|4A", "which column"),
    "only parents": ("Parent name|Phone / Una Ashby|1 / Eve Cole|2", "which column"),
    "only surnames that we know": ("Surname|Rufname / Ashby|Wren / Cole|Idris", "which column"),
    "unknown headings over a long list": (
        "Sukunimi|Etunimi / A1|B / Ashby|Wren / Cole|Idris / Dunne|Pia / Eck|Bo",
        "which column",
    ),
    "a surname or a heading": ("Tom|Child / Wren|Ashby / Idris|Cole / Pia|Dunne / Bo|Eck", "which column"),
    "two full names in a row": ("정구름|정바위 / 최보라|최들 / 남궁솔|남궁산 / 한별|한울 / 오름|오솔", "which column"),
    "family names that repeat": ("陳|小溪 / 陳|春 / 陳|功蓋 / 林|大河", "which column"),
    "a list that runs across": ("Name|Wren|Idris|Pia / Age|8|9|8 / Gender|F|M|F", "Gender|which column"),
    "two groups side by side": ("Boys|Girls / Tom|Mia / Kit|Ann / Bo|Eve / Al|Sue / Ed|Liz", "which column"),
    "roles in code": ("Name|Role / Wren Ashby|S / Idris Cole|S / Ola Finch|T", "whether “Ola Finch”"),
    "a yes for staff": ("Name|Is teacher / Wren Ashby|No / Ola Finch|Yes", "whether “Ola Finch”"),
    "a title beside a name": ("Title|Name / Mrs|Ola Finch / |Wren Ashby / |Idris Cole", "whether “Ola Finch”"),
    "a child or a sum": ("Name|Sums / Wren Ashby|8 / Idris Cole|9 / Max|9", "whether “Max”"),
    "a template's example": ("Name|Age / e.g. Sam Lee|8 / Wren Ashby|8", "whether “e.g. Sam"),
    "a class with a name of its own": ("햇살반 / 정구름 / 최보라", "whether “햇살반”"),
    "a title over no headings": ("Barn Owls / Wren Ashby|8 / Idris Cole|9", "whether “Barn Owls”"),
    "no first names": ("First name|Last name / |Ashby / |Cole", "which column"),
    "only headings": ("First name|Last name|Email", "no names"),
    "only teachers": ("Name|Role / Ola Finch|Teacher / Ned Grey|Teacher", "no names"),
    "a role that we don't know": ("Name|Role / Wren Ashby|Student / Ola Finch|Volunteer", "whether “Ola Finch”"),
    "a teacher in the notes": ("Name|Notes / Wren Ashby| / Ola Finch|teacher", "whether “Ola Finch”"),
    "a child who has left": ("번호|성명|비고 / 1|정구름| / 2|최보라|전출", "“최보라” has left"),
    "a leaving date": ("Name|Date of leaving / Wren Ashby| / Ola Finch|2026-03-04", "“Ola Finch” has left"),
    "groups with names of their own": (
        "Name|Age / Red Kites / Wren Ashby|8 / Barn Owls / Idris Cole|9",
        "whether “Red Kites”",
    ),
    "a word among full names": ("Name|ID / Wren Ashby|1 / Idris Cole|2 / Pia Dunne|3 / Leavers|", "whether “Leavers”"),
    "a remark at the end": ("Wren Ashby / Idris Cole / Ask the office for changes", "whether “Ask the"),
    "a title over numbered names": ("Robins / 1. Wren Ashby / 2. Idris Cole", "whether “Robins”"),
    "a heading sorted in among the names": (
        "Idris Cole / Kit Fox / Lu Gray / Name / Wren Ashby",
        "whether “Idris Cole”",
    ),
    "a second table": ("Name|Age / Wren Ashby|8 / Idris Cole|9 / Email|Name / o@x.org|Ola Finch", "whether “Email”"),
    "a child with no name": ("Name|Email / Wren Ashby|w@x.org / |i@x.org", "whether “i@x.org”"),
    "a row for each lesson": (
        "Name|Lesson / Wren|Art / Wren|Maths / Idris|Art / Idris|Maths",
        "more than once.*“Wren”",
    ),
    "names with only spaces between": ("정구름 최보라 남궁솔", "whether “정구름"),
    "a rare letter that was lost": ("姓名 / 黃小溪 / 王?明", "“王\\?明” were lost"),
}


@pytest.mark.parametrize("save", [as_csv, as_workbook])
@pytest.mark.parametrize("kind", READ)
def test_a_list_gives_its_children_and_nobody_else(tmp_path, kind, save):
    text, names = READ[kind]
    assert names_read(tmp_path, save(table(text))) == names


@pytest.mark.parametrize("save", [as_csv, as_workbook])
@pytest.mark.parametrize("kind", ASKED)
def test_a_list_in_doubt_is_refused_with_the_doubt(tmp_path, kind, save):
    text, cause = ASKED[kind]
    with pytest.raises(ValueError, match=cause):
        names_read(tmp_path, save(table(text)))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ashby, Wren\nCole, Idris\nDunne, Pia\n", BACKWARDS),
        ("Ashby, Wren\nIdris Cole\nDunne, Pia\n", ["Ashby, Wren", "Idris Cole", "Dunne, Pia"]),
        ("Year 4 register\nPupil\nAshby, Wren\nIdris Cole\n", ["Ashby, Wren", "Idris Cole"]),
        ("Name,\nWren Ashby,4A\nIdris Cole,4A\n", THREE[:2]),
        ("Name, Age\nWren Ashby, 8\nIdris Cole, 9\n", THREE[:2]),
        ("Wren, Red\nIdris, Blue\nPia, Red\n", ["Wren", "Idris", "Pia"]),
    ],
)
def test_a_comma_may_be_inside_a_name(tmp_path, text, names):
    assert names_read(tmp_path, text) == names


@pytest.mark.parametrize(
    "text",
    [
        "No,Name,Class\n1,Ashby, Wren,4A\n2,Cole, Idris,4A\n",
        "No,Name,Class\n1,Pia Dunne,4A\n2,Cole, Idris,4A\n3,Wren Ashby,4A\n",
        "Name\nWren\nIdris;Pia\nBo\n",
        "Wren Ashby, Idris Cole\nPia Dunne, Bo Eck\n",
    ],
)
def test_a_comma_that_may_or_may_not_part_cells_is_a_doubt(tmp_path, text):
    with pytest.raises(ValueError, match="not clear"):
        names_read(tmp_path, text)


PEOPLE = st.tuples(
    st.sampled_from(["Wren", "Idris", "Pia", "Max", "Mark", "Christian", "Reg", "Min", "Grace", "Mary Jo", "Zoë"]),
    st.sampled_from(["Ashby", "Child", "Last", "Parent", "House", "Page", "Brown", "Green", "de la Cruz", "O'Neil"]),
)
OTHER_COLUMNS = {
    "No.": "{number}",
    "Email": "p{number}@example.org",
    "Class": "4A",
    "Role": "Student",
    "Parent name": "Una{letter} {family}",
    "Guardian first name": "Rex{letter}",
    "Teacher": "Ola Finch",
    "Relationship": "Mother",
    "Middle name": "Jo{letter}",
    "Favourite": "Otter{letter}",
}


@given(
    people=st.lists(PEOPLE, min_size=1, max_size=8, unique=True),
    naming=st.sampled_from([["Name"], ["Student name"], ["First name", "Last name"], ["Forename", "Surname"]]),
    others=st.lists(st.sampled_from(list(OTHER_COLUMNS)), unique=True),
    chance=st.randoms(use_true_random=False),
)
def test_other_columns_in_any_order_change_nothing(tmp_path_factory, people, naming, others, chance):
    rows = [naming + others]
    for number, (first, family) in enumerate(people, 1):
        details = (OTHER_COLUMNS[it].format(number=number, letter=chr(96 + number), family=family) for it in others)
        rows.append([*([first, family] if naming[1:] else [f"{first} {family}"]), *details])
    order = chance.sample(range(len(rows[0])), len(rows[0]))
    content = as_csv([[row[place] for place in order] for row in rows])
    assert names_read(tmp_path_factory.getbasetemp(), content) == [" ".join(person) for person in people]


CELLS = [
    "",
    "",
    "Name",
    "Student",
    "First",
    "Last",
    "Role",
    "Teacher",
    "Parent",
    "No",
    "1",
    "Tom",
    "Mia Lake",
    "a@b",
    "성",
]


@given(st.lists(st.lists(st.sampled_from([*CELLS, "정구름", "Total", "Group A", "-"]), max_size=4), max_size=6))
def test_any_table_gives_names_made_of_its_cells_or_a_message(tmp_path_factory, rows):
    try:
        names = names_read(tmp_path_factory.getbasetemp(), as_csv(rows))
    except MalformedInput:
        return
    assert names
    assert set("".join(names)) <= set(", ".join(cell for row in rows for cell in row) + ", ")
