"""A teacher writes a quiz on the desk, sends it, and passes it on."""

import os
from urllib.parse import urlsplit

import kit
from kit.classroom.storage import quizzes
from kit.classroom.storage.records import Records
from kit.classroom.storage.upkeep.restoring import restore
from kit.exercises.quizzes import Generated, Written
from kit.screens.host import DESK_VARIABLE
from tests.school import Looking, School, open_desk
from tests.scoring import go_on
from tests.screens.playing import prompt
from tests.stand_in import text_of
from tests.working import alone, open_task

OWN = {"words": "What is <b>left</b>?", "right": "8", "cards": "7 4 -3", "wrong-0": "14", "reply-0": "Look at the −."}


def the_quiz(school):
    [quiz] = quizzes.quizzes(school.records, school.class_id).values()
    return quiz


def new_quiz(school):
    return open_desk(school.folder).press("Files", "Write or open a quiz", "New quiz")


def upload(desk, content):
    desk.send([memoryview(content)], **desk.message_for("Open a quiz file"))
    return desk


def test_a_quiz_is_written_tried_sent_and_its_results_are_like_any_other(school):
    desk = new_quiz(school).pick(skill="area.count").press("Add a question")
    [first] = the_quiz(school).questions
    desk.press("Swap")
    assert the_quiz(school).questions[0] not in (first, Generated("area.count", 2))
    desk.press("Write my own")
    assert "right answer" in desk.press("Put it in the quiz", **OWN | {"right": ""}).notice
    assert "same as the right one" in desk.press("Put it in the quiz", **OWN | {"wrong-0": "8"}).notice
    assert "Look at the −." in str(desk.views[-1]["view"])
    desk.press("Put it in the quiz", **OWN).press("Rename").press("Save", name="Friday")
    assert "Look at the" in desk.press("Try it", "Skip").press("Check", answer="14").text_in("feedback")
    assert school.entries == []

    desk.press("Back", "Send it", "Send to everyone")
    page = alone(open_task(school, "Ada"))
    assert prompt(page) == OWN["words"]
    assert "You solved 2 of 2" in go_on(page.press("Check", answer="14").press("Check", answer="8")).text
    desk.press("Now", "Friday")
    assert "Ada ✓ ✗✓ 1 of 2 alone" in desk.text_in("results")
    assert "Look at the" in desk.press("Back to the desk", "Mistakes").text_in("mistake")
    assert [row[2] for row in school.results.answers()[1:]] == ["Friday"] * 3


def test_a_board_is_drawn_with_the_games_own_editor(school):
    desk = new_quiz(school).press("Write my own").press("Or draw a board", words="")
    assert "Lay some rugs" in desk.press("Ask this").notice
    desk.press("Start on B2", "Lay on B2 and C2", "Ask this", "Put it in the quiz")
    [written] = the_quiz(school).questions
    assert (written.words, written.answer, written.board.count("r1")) == ("How many red squares can you see?", "2", 2)


def test_ask_this_in_a_game_leads_to_the_desk(school):
    open_desk(school.folder)
    os.environ[DESK_VARIABLE] = "/teacher"
    game = Looking(kit.play_amart(), kept="").press("More choices", "Set up.*")
    game.press("Ask this", **{"cards-0": "7 4 x2"}).press("Try it")
    [link] = [node[1]["href"] for node in game.nodes if text_of(node) == "Put it in a quiz" and node[0] == "a"]
    os.environ["QUERY_STRING"] = urlsplit(link).query
    open_desk(school.folder).press("New quiz")
    assert the_quiz(school).questions == (Written("What do these cards score?", "22", "7 4 x2"),)


def test_a_quiz_goes_to_a_colleague_as_a_file_and_into_backups(school, tmp_path):
    desk = new_quiz(school).press("Add a question", "Write my own").press("Put it in the quiz", **OWN)
    name, text = desk.press("Save as a file").download
    assert name == "My-quiz.quiz.json"

    colleague = School(tmp_path / "colleague")
    desk = open_desk(colleague.folder).press("Files", "Write or open a quiz")
    assert "cut short" in upload(desk, text.encode()[:-40]).notice
    for _time in range(2):
        upload(desk, text.encode("utf-16")).press("Back")
    restore(other := Records(tmp_path / "other"), school.backed_up(tmp_path / "saved"))
    assert the_quiz(colleague) == the_quiz(School.of(other)) == the_quiz(school)
