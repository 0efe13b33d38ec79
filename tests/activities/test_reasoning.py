"""Predicting, finding a mistake and explaining, and the three ways of each idea."""

import re

import pytest

from kit import exercises
from kit.activities.coins import every_payment
from kit.activities.reasoning import explain, find_the_mistake, predict
from kit.activities.steps import in_turn, three_ways, worked_example
from kit.course.lessons import Course
from kit.locales import speaking
from tests.activities.tapping import tier
from tests.english import english_in
from tests.plain_maths import work_out
from tests.stand_in import StandIn, text_of

TOPICS = [skill.partition(".")[0] for skill in exercises.skills() if skill.endswith(".plain")]


def tiles(page):
    return [text_of(node) for node in page.of_class("tile")]


def all_said(page):
    return " ".join([page.text, *(node[1].get("aria-label", "") for node in page.of_class("canvas"))])


@pytest.mark.parametrize("topic", TOPICS)
def test_one_prediction_comes_true_and_none_is_marked(topic):
    remarks = []
    for option in tiles(StandIn(predict(topic))):
        page = StandIn(predict(topic)).press(re.escape(option))
        assert not page.of_class("feedback")
        remarks.append(page.press("Let's see").text_in("feedback"))
        assert not page.of_class("right") + page.of_class("wrong")
    assert sum(remark.startswith("As you thought!") for remark in remarks) == 1 < len(remarks)


@pytest.mark.parametrize("language", ["ko", "zh-Hant"])
def test_every_idea_is_translated(language):
    for topic in TOPICS:
        with speaking(language):
            pages = StandIn(predict(topic)), StandIn(three_ways(topic)), StandIn(find_the_mistake(f"{topic}.plain"))
        for page in pages:
            for _tap in range(3):
                assert english_in(all_said(page)) == [], topic
                page.press(*map(re.escape, list(page.controls)[-1:]))


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("topic", TOPICS)
def test_the_hedgehog_is_wrong_for_just_one_of_the_reasons_and_is_then_put_right(topic, level):
    skill, found = f"{topic}.plain", []
    for option in tiles(StandIn(find_the_mistake(skill, level=level, seed=3))):
        page = StandIn(find_the_mistake(skill, level=level, seed=3)).press(re.escape(option))
        found += [page] * bool(page.of_class("right"))
    [page] = found
    [wrote] = re.findall(r"Answer: (.*)\.$", page.of_class("canvas")[0][1]["aria-label"])
    page.press("Next question")
    question = page.text_in("say").removeprefix("Now put it right. ")
    plain = work_out(skill, question, page.of_class("canvas")[0][1]["aria-label"])
    assert wrote.replace("−", "-") != plain.answer
    if page.of_class("answer"):
        assert page.press("Check", answer=plain.answer).of_class("right")


def test_an_explanation_is_built_from_tiles_and_words_and_is_not_marked():
    page = StandIn(explain("Why is 9 odd?", ["one is left over", "it is big"]))
    assert page.press("That is why", words=" ").notice == "Tap a reason, or type a few words."
    assert "200 characters" in page.press("That is why", words="a" * 201).notice
    page.press("it is big", "one is left over", "it is big").press("That is why", words="<b>4 + 4</b> is 8.")
    assert page.text_in("sentence") == "I know, because one is left over, and <b>4 + 4</b> is 8."
    assert not page.of_class("right") + page.of_class("wrong")


def test_saying_why_opens_once_every_way_is_found_and_wins_the_third_star():
    page = StandIn(every_payment(5)).press("Pay a 5")
    assert (tier(page), "Say why" in page.controls) == (1, False)
    page.press("Start again", *["Pay a 1"] * 5, "Say why", "I tried and tried", "That is why", "Back")
    assert tier(page) == 3


def test_parts_come_in_turn_and_a_reload_keeps_the_place():
    def parts():
        return in_turn(lambda: predict("sum"), lambda: three_ways("sum"))

    page = StandIn(parts(), kept="")
    assert "Go on" not in page.press("On 30").controls
    page.press("Let's see", "Go on", r"And then\?")
    assert StandIn(parts(), kept=page.kept).text_in("say") == "Cut the jump in two at the ten."


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: predict("fractions"), "no topic “fractions”"),
        (lambda: predict(exercises.make("sum.next", 1, 0)), "needs a question with choices"),
        (lambda: find_the_mistake("cover.lay"), "too few named mistakes"),
        (lambda: in_turn(worked_example("sum.next")), "Put lambda:"),
    ],
)
def test_an_authors_slip_is_explained(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_every_lesson_reasons_and_its_ticket_ends_with_no_game_in_it():
    for lesson in Course.read().lessons.values():
        code = "\n".join(cell.source for cell in lesson.code)
        [topic] = re.findall(r'exit_ticket\(\["[^"]+", "[^"]+", "(\w+)\.plain"\]', code)
        assert all(f'{task}("{topic}' in code for task in ("predict", "three_ways", "find_the_mistake"))
        for level in (1, 2, 3):
            prompt = exercises.make(f"{topic}.plain", level, 0).prompt
            assert not re.search(r"(?i)\b(rug|card|fine|Assam|basket|dirham|Double)s?\b", prompt)
