"""Printed to PDF by Chromium."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from kit.locales import languages
from tests.browser.audit import audit
from tests.browser.moves import LESSONS
from tests.browser.visit import Visit

every_language = pytest.mark.parametrize("language", languages())


@pytest.fixture
def reader(browser, server):
    visit = Visit(browser, server.address).sign_in(server)
    yield visit
    assert (visit.errors, visit.strangers()) == ([], [])
    visit.close()


def assert_prints(reader, count):
    page = reader.page
    audit(reader, with_axe="lang=en" in page.url)
    # Korea and Taiwan print on A4.
    for paper in ("A4", "Letter") if "lang=en" in page.url else ["A4"]:
        printed = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert len(printed) == count, (page.url, paper)
    assert "Print" not in printed[0].extract_text()
    colours = set(re.findall(r'(?:fill|stroke)="#(\w+)"', page.inner_html("main")))
    assert all(colour[:2] == colour[2:4] == colour[4:] for colour in colours), colours
    assert page.locator("li").evaluate_all("boxes => boxes.every(box => box.scrollWidth <= box.clientWidth)")


@pytest.mark.parametrize("kind", ["worksheets", "keys"])
@every_language
def test_each_version_is_two_sides_in_black_and_white_on_a4_and_letter(reader, server, kind, language):
    # Korean and Chinese take turns, the other way round from test_languages.py.
    for name in list(LESSONS)[{"en": slice(None), "ko": slice(1, None, 2), "zh-Hant": slice(0, None, 2)}[language]]:
        versions = 2 if language == "en" and name == "double" else 1
        reader.page.goto(f"{server.address}/teacher/{kind}/{name}?versions={versions}&lang={language}")
        assert_prints(reader, 2 * versions)


@pytest.mark.parametrize("game", ["amart", "marrakech"])
@every_language
def test_a_game_to_print(reader, server, game, language):
    reader.page.goto(f"{server.address}/teacher/games/{game}?lang={language}")
    assert_prints(reader, 5)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("amart", ["clockwise", "no exact roll to reach GOOD BYE", "An empty pile", "share the win"]),
        ("marrakech", ["clockwise", "pay that rival", "The highest score wins", "only one player is left"]),
    ],
)
def test_the_printed_rules_are_enough_to_finish_a_game(reader, server, game, rules):
    reader.page.goto(f"{server.address}/teacher/games/{game}?lang=en")
    printed = reader.page.locator(".rules").text_content()
    assert [rule for rule in rules if rule not in printed] == []


def test_a_plan_prints_without_its_buttons(reader, server):
    page = reader.page
    page.goto(f"{server.address}/teacher/plans/double?lang=en")
    text = " ".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages)
    assert "The games in this lesson" in text
    assert "Open the lesson" not in text
    page.evaluate("addEventListener('beforeprint', () => (window.wasPrinted = true))")
    page.get_by_role("button", name="Print").click()
    page.wait_for_function("window.wasPrinted")


def test_a_teacher_picks_a_level_and_versions_and_gets_the_matching_key(reader, server):
    page = reader.page
    page.goto(server.address)
    page.get_by_role("link", name="For the teacher").click()
    page.get_by_role("link", name="Worksheet").first.click()
    with page.expect_navigation():
        page.get_by_label("Level").select_option("3")
    page.get_by_label("Versions").fill("2")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    page.get_by_role("link", name="Other questions").click()
    page.get_by_role("link", name="Key").click()
    expect(page.locator("header b")).to_have_text([f"Level 3, seed 2, version {n}" for n in (1, 1, 2, 2)])
