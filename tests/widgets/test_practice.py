import re

import kit
from kit.activities.steps import exit_ticket
from tests.plain_maths import solve
from tests.stand_in import StandIn


def answer(page):
    return solve(page.text_in("say"), page.of_class("canvas")[0][1]["aria-label"])


def test_questions_climb_the_levels_and_a_hint_or_an_unreadable_answer_costs_nothing():
    page, levels = StandIn(kit.practice("area.count", questions=6, seed=1)), []
    while "All done" not in page.text:
        levels += re.findall(r"Level (\d)", page.text)
        page.press("Hint").press("Check", answer="1O")
        assert "Show me how" not in page.controls
        page.press("Check", answer=f"{answer(page)} squares").press("Next question|Finish")
    assert levels == list("112233")
    assert page.text_in("say") == "All done! You solved 6 of 6."
    assert "Question 1 of 6" in page.press("Try new questions").text


def test_the_same_wrong_answer_gets_different_help_each_time():
    page, said = StandIn(kit.practice("sum.running", level=3, seed=1)), []
    wrong = str(answer(page) - 10)
    for _try in range(3):
        said.append(page.press("Check", answer=wrong).text_in("feedback"))
    assert said[0].startswith("You lost a ten.")
    assert len(set(said)) == len(said) == 3


def test_the_solution_is_sent_only_at_the_last_step_of_being_shown():
    page = StandIn(kit.practice("sum.running", questions=1, level=3, seed=2))
    solution = rf"\b{answer(page)}\b"
    page.press("Hint", "Hint", "Show me how")
    while "Finish" not in page.controls:
        assert not re.search(solution, page.text)
        page.press(r"And then\?")
    assert re.search(solution, page.text)
    assert page.press("Finish").text_in("say") == "All done! You solved 0 of 1."


def test_an_exit_ticket_has_three_questions_with_one_try_and_no_hint():
    page = StandIn(exit_ticket("sum.next", seed=1))
    for miss in (0, 1, 0):
        assert list(page.controls) == ["Check"]
        page.press("Check", answer=str(answer(page) + miss)).press("Next question|Finish")
    assert page.text_in("say") == "All done! You solved 2 of 3."


def test_a_hint_never_repeats_what_a_wrong_answer_was_just_told():
    page = StandIn(kit.practice("area.count", seed=1))
    told = page.press("Check", answer="99").text_in("feedback")
    assert page.press("Hint").text_in("feedback") not in told
