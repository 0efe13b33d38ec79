"""The pages in each language, chosen by the browser alone. test_lessons.py takes the lessons in English, and
test_paper.py the pages to print.
"""

from itertools import cycle

import pytest

from kit.locales import _, speaking
from tests.browser.audit import audit
from tests.browser.moves import LESSONS
from tests.browser.visit import LAPTOP, PHONE, TABLET, Visit

NOTICE = 3
LOCALES = {"en": "en-GB", "ko": "ko-KR", "zh-Hant": "zh-TW"}
SIZES = {"en": TABLET, "ko": PHONE, "zh-Hant": LAPTOP}
every_language = pytest.mark.parametrize("language", LOCALES)


@every_language
def test_the_pages_that_need_no_kernel(browser, server, language):
    visit = Visit(browser, server.address, SIZES[language], locale=LOCALES[language]).sign_in(server)
    for path in (
        "/",
        "/teacher/plans",
        "/teacher/units/area",
        "/teacher/restore",
        "/nowhere",
        *(f"/teacher/plans/{name}" for name in LESSONS),
    ):
        visit.page.goto(server.address + path)
        assert visit.page.locator("html").get_attribute("lang") == language
        audit(visit, with_axe=language == "en" or path == "/")
    visit.close()


@pytest.mark.parametrize(
    ("language", "name", "size"),
    # The two take turns, to keep the suite short.
    list(zip(cycle(["ko", "zh-Hant"]), LESSONS, cycle([PHONE, LAPTOP, TABLET]))),
    ids=str,
)
def test_each_step_of_a_lesson(visit, language, name, size):
    lesson = visit(f"/lessons/{name}", size=size, locale=LOCALES[language])
    assert lesson.page.locator("html").get_attribute("lang") == language
    for step in range(1, 8):
        lesson.page.evaluate(f"location.hash = 'step-{step}'")
        lesson.page.locator(f"a[href='#step-{step}'][aria-current=step]").wait_for()
        lesson.settle()
        if step == NOTICE:  # Its question waits for a tap.
            lesson.press(lesson.root.locator(".mm-main"))
        audit(lesson, with_axe=False)


def press(visit, language, *labels):
    for label in labels:
        with speaking(language):
            visit.press(visit.root.locator("button").filter(has_text=_(label)).first)
        audit(visit, with_axe=language == "en")


def play_on(visit, language):
    """To the end, asking to be shown each answer."""
    seen = set()
    while not ("mm-done" in visit.root.get_attribute("class") or visit.has("Play for real")):
        if visit.root.locator(".mm-till .mm-answer").count():
            visit.answer(7)
        else:
            helps = visit.root.locator(".mm-question .mm-extras > .mm-row:first-child:not(.mm-leaving) button:enabled")
            visit.press(helps.last if helps.count() else visit.root.locator(".mm-main, .mm-tile, .mm-open").first)
        layout = visit.root.evaluate("root => [...root.querySelectorAll('[class]')].map(it => it.className)")
        audit(visit, with_axe=language == "en" and not seen >= set(map(str, layout)))
        seen.update(map(str, layout))


def leave_the_tour(visit, language):
    """Its other tips are read in each language in tests/locales, with no browser."""
    if language == "en":
        play_on(visit, language)
    press(visit, language, "Play for real" if language == "en" else "Leave the tour")


@every_language
def test_every_screen_of_marrakech(visit, language):
    game = visit("/play/marrakech", size=SIZES[language], locale=LOCALES[language])
    press(game, language, "Together", "Back", "Learn to play", "Coach")
    leave_the_tour(game, language)
    press(game, language, "More choices", "Set up a board")
    game.open("/lessons/edge-or-corner").press(game.root.locator(".mm-mode").last)
    press(game, language, "Menu", "Back to the game")
    play_on(game, language)
    press(game, language, "Look back at the game", "Five questions")


@every_language
def test_every_screen_of_amart(visit, language):
    game = visit("/play/amart", size=SIZES[language], locale=LOCALES[language])
    press(game, language, "More choices", "Expert", "Learn to play")
    leave_the_tour(game, language)
    press(game, language, "I do the maths", "Set up hands")
    for seat in range(2):
        game.root.locator(f"[name=cards-{seat}]").fill("7 -3 x2 9")
        game.root.locator(f"[name=square-{seat}]").fill("34")
        game.settle()
    press(game, language, "Play from here")
    play_on(game, language)
    press(game, language, "Look back at the game", "Five questions")
