"""What the desk is told of predictions, of Hedgehog's mistakes and of explanations."""

import re

from kit.activities.coins import every_payment
from kit.activities.reasoning import find_the_mistake, predict
from kit.classroom.storage.records import Records
from kit.classroom.storage.upkeep.restoring import restore
from tests.school import School, open_desk
from tests.stand_in import text_of

LESSON = "lessons/paying-the-fine"


def give_a_reason(school, name, *tiles, words=""):
    page = school.open(name, lambda: every_payment(5), LESSON, step=5)
    page.press("Pay a 5", "Start again", *["Pay a 1"] * 5, "Say why", *tiles)
    assert "Your teacher can read it" in page.press("That is why", words=words).text


def test_explanations_stand_side_by_side_unmarked_and_the_grid_has_each_tier(school, tmp_path):
    desk = open_desk(school.folder).press("Choose a lesson").press("Send everyone", page=LESSON, level="")
    give_a_reason(school, "Ada", "the 5s decide how many 1s I need")
    give_a_reason(school, "Ben", words="=1+1 <i>dunno</i>")
    school.open("Cho", lambda: every_payment(5), LESSON, step=5).press("Pay a 5")
    desk.poll()
    assert [text_of(cell) for cell in desk.of_class("step") if "★" in text_of(cell)] == ["★★★", "★★★", "★"]

    desk.press("Answers").press("Side by side: 2")
    said = sorted(text_of(node) for node in desk.of_class("explanation"))
    assert said == ["I know, because =1+1 <i>dunno</i>.", "I know, because the 5s decide how many 1s I need."]
    assert not desk.of_class("verdict")

    restore(other := Records(tmp_path / "other"), school.backed_up(tmp_path / "saved"))
    assert [it.answer for it in School.of(other).entries] == [it.answer for it in school.entries]


def test_a_wrong_prediction_or_a_wrong_guess_at_a_mistake_is_in_no_score(school):
    desk = open_desk(school.folder).press("Choose a lesson").press("Send everyone", page=LESSON, level="")
    school.open("Ada", lambda: predict("pay"), LESSON, step=2).press("The 7 silver")
    page = school.open("Ada", lambda: find_the_mistake("pay.plain", seed=1), LESSON, step=3)
    page.press(re.escape("Added instead of taking away"))
    assert [(entry.kind, entry.is_right) for entry in school.entries] == [("prediction", False), ("spotting", False)]
    assert school.questions("Ada") == []
    desk.poll()
    assert "Added instead" not in desk.press("Mistakes").text
