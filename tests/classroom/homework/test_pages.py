"""The server's pages for homework: the slips, and a child handing in their own."""

import pytest

from kit.classroom.storage import tasks
from tests.at_home import at_home, hand_in_of, set_homework
from tests.client import Client
from tests.school import School
from tests.serving import CLASSROOM, serving
from tests.working import work_through


@pytest.fixture
def classroom(data):
    school = School(data, ["Ada", "<i>Ben</i>"], joined=False)
    school.records.update("classes", school.class_id, is_open=True)
    with serving(data, CLASSROOM) as server:
        yield school, server


def test_a_child_hands_in_only_their_own_and_only_the_teacher_sees_the_slips(classroom):
    school, server = classroom
    ada, stranger = Client(server.address), Client(server.address)
    assert "Hand in homework" not in ada.join(school.group.code, "Ada")
    links = set_homework(school)
    own, bens = (hand_in_of(work_through(at_home(it).press("Start"), "AAAAG")) for it in links.values())
    assert all('href="/hand-in"' in ada.get(path)[1] for path in ("/", "/join"))

    stranger.post("/hand-in", link=own)
    assert stranger.path == "/join"
    for link, cause in {bens: "another child's", own[:-9]: "end of this link", "hello": "no hand-in here"}.items():
        status, page = ada.post("/hand-in", link=link)
        assert (status, cause in page) == (400, True)
    assert school.entries == []

    assert "Your teacher has it. All marked." in ada.post("/hand-in", link=own)[1]
    assert "counts once" in ada.post("/hand-in", link=own)[1]
    assert [it.ending for it in school.questions("Ada")] == ["alone"] * 4 + ["retried"]
    assert 'href="/hand-in"' not in ada.get("/")[1]

    slips = f"/teacher/homework/{tasks.latest(school.records, school.class_id, 1)[0].id}/slips"
    assert (ada.get(slips)[0], server.get(f"/teacher/homework/{'9' * 19}/slips")[0]) == (403, 404)
    assert "<bdi>&lt;i&gt;Ben&lt;/i&gt;</bdi>" in server.get(slips)[1]
    assert "Traceback" not in server.log
