"""Both lessons, to their ends."""

import re
from random import Random

from playwright.sync_api import expect

from tests.browser.playing import finish_marrakech, shop, work_out


def practise(lesson, questions, *, helped):
    for number in range(questions):
        solution, sent = work_out(lesson), lesson.take_received()
        if helped and number == 0:
            lesson.answer(99)
            assert lesson.text(".mm-feedback.mm-wrong").startswith("Not yet.")
            lesson.press("Hint")
            sent += lesson.take_received()
        lesson.answer(solution)
        reason = lesson.text(".mm-feedback.mm-right").removeprefix("Yes! ")
        assert str(solution) in reason
        assert reason not in sent
        # A number in a badge reaches the canvas as ["17", 0, y].
        drawn = rf'\["{solution}", ?0,'
        assert not re.search(drawn, sent)
        assert re.search(drawn, lesson.take_received())
        assert lesson.overflow() == (0, 0)
        lesson.press("Next question" if number + 1 < questions else "Finish")
    assert lesson.says == f"All done! You solved {questions} of {questions}."


def watch_example(lesson):
    lesson.press("Show me how")
    while lesson.has("And then?"):
        lesson.press("And then?")
    return lesson.text(".mm-feedback")


def next_step(lesson):
    lesson.take_received()
    lesson.next_step()
    assert len(lesson.colours_on_canvas()) > 4
    assert lesson.overflow() == (0, 0)


def test_fill_the_basket(visit):
    lesson = visit("/lessons/fill-the-basket")
    shop(lesson)
    for _player in range(2):
        lesson.answer(20)
    for label in ("Count the cards", "Next player", "Who won?"):
        lesson.press(label)
    assert sorted(lesson.root.locator(".mm-total dd").all_text_contents()) == ["40", "45"]

    next_step(lesson)
    lesson.press("Card 8")
    lesson.press("Card 5")
    assert lesson.text(".mm-feedback") == "8 + 5 = 13"
    next_step(lesson)
    assert watch_example(lesson) == "27 + 8 makes 35."
    next_step(lesson)
    practise(lesson, 6, helped=True)
    next_step(lesson)
    for card in (10, 9, 8, 3):
        lesson.press(f"Card {card}")
    assert lesson.text(".mm-found li") == "10 + 9 + 8 + 3 = 30"
    next_step(lesson)
    practise(lesson, 3, helped=False)
    next_step(lesson)
    lesson.press("Play!")
    expect(lesson.page.get_by_role("button", name="Next step")).to_be_disabled()

    lesson.page.get_by_role("link", name="Challenge").click()
    expect(lesson.root.locator(".mm-found")).to_contain_text("You found 1 way")


def test_edge_or_corner(visit):
    lesson = visit("/lessons/edge-or-corner")
    for way, fine in (("left", "Yellow 4"), ("right", "Yellow 6"), ("up", "Blue 4")):
        lesson.press(f"Go {way}")
        lesson.press("Roll")
        assert lesson.text(".mm-payment p").startswith(f"Red paid {fine} dirhams")
        lesson.press("Undo")
        lesson.press("Undo")
    finish_marrakech(lesson, Random(1))

    next_step(lesson)
    lesson.press("Stop on B3")
    assert lesson.text(".mm-feedback") == "6 squares, so the fine is 6 dirhams."
    next_step(lesson)
    assert watch_example(lesson) == "The region has 5 squares."
    next_step(lesson)
    practise(lesson, 6, helped=True)
    next_step(lesson)
    for row in "135":
        for first, second in ("AB", "DE"):
            lesson.press(f"Start on {first}{row}")
            lesson.press(f"Lay on {first}{row} and {second}{row}")
    assert lesson.text(".mm-feedback").startswith("6 regions!")
    next_step(lesson)
    practise(lesson, 3, helped=False)
    next_step(lesson)
    assert lesson.says == "Who is playing?"
