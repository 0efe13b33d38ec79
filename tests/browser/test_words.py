"""New words are shown with a picture when a device first meets them."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visit import LAPTOP, PHONE

BOXES = "all => all.filter(it => it.checkVisibility()).map(it => it.getBoundingClientRect().toJSON())"
REFUSE_STORAGE = "Storage.prototype.getItem = Storage.prototype.setItem = () => { throw new Error('Refused'); }"


def cards(visit):
    return visit.root.locator("[aria-live=polite] .mm-meaning")


def controls(visit):
    return visit.page.locator("button, a, input, textarea").evaluate_all(BOXES)


def overlap(one, other):
    return all(
        one[near] < other[far] and other[near] < one[far] for near, far in (("left", "right"), ("top", "bottom"))
    )


def test_a_word_is_shown_once_with_no_tap_and_can_be_had_again(visit):
    lesson = visit("/lessons/edge-or-corner")
    lesson.press("3 of us")
    expect(cards(lesson).first.locator("svg")).to_be_visible()
    shown = cards(lesson).locator("b").all_inner_texts()
    lesson.press("Go up")
    # A word that finds no room waits for the next view.
    shown += cards(lesson).locator("b").all_inner_texts()
    assert (lesson.says, shown) == ("Red, roll the die!", ["Assam", "rival", "fine"])
    lesson.next_step()
    assert lesson.take_received().count("the money in this market") == 1

    lesson.page.reload()
    word = lesson.settle().page.get_by_role("button", name="fine", exact=True).first
    expect(word).to_be_visible()
    assert cards(lesson).count() == 0
    word.click()
    expect(cards(lesson).locator("p")).to_have_text("fine coins you pay on another player's rug")
    lesson.page.keyboard.press("Escape")
    expect(cards(lesson)).to_have_count(0)
    word.press("Enter")
    expect(cards(lesson).locator("b")).to_have_text(["fine"])


@pytest.mark.parametrize(
    ("language", "size", "words"),
    [("en", PHONE, "penalty Doubles"), ("ko", LAPTOP, "벌점 두 배 카드"), ("zh-Hant", (844, 390), "扣分 加倍卡")],
)
def test_a_card_covers_and_moves_no_control_in_any_language(visit, language, size, words):
    lesson = visit(f"/lessons/checkout?lang={language}#step-2", size=size)
    expect(cards(lesson)).to_have_count(2)
    assert " ".join(dict.fromkeys(lesson.page.locator(".mm-term").all_inner_texts())) == words
    audit(lesson, with_axe=size == LAPTOP)
    before = controls(lesson)
    assert not any(overlap(card, control) for card in cards(lesson).evaluate_all(BOXES) for control in before)
    lesson.page.keyboard.press("Escape")
    assert (cards(lesson).count(), controls(lesson), lesson.overflow()) == (0, before, (0, 0))


def test_in_a_game_and_with_storage_refused_a_word_is_still_shown_only_once(visit):
    game = visit("/play/marrakech", size=PHONE)
    game.page.evaluate(f"() => {{{REFUSE_STORAGE}}}")
    game.press("Together")
    game.press("2 of us")
    expect(cards(game).locator("b")).to_have_text(["Assam"])
    game.page.keyboard.press("Escape")
    game.press("Coach")
    assert "Assam" in game.says
    assert cards(game).count() == 0


@pytest.mark.parametrize(
    ("language", "sentence", "word"),
    [
        ("en", "It is fine to search until you Double it, or double 4. Define Doubles.", "Doubles"),
        ("ko", "예상대로 상대적이에요. 통행료를 내요.", "통행료"),
    ],
)
def test_a_word_with_another_meaning_or_inside_another_is_left_alone(visit, language, sentence, word):
    lesson = visit(f"/lessons/fill-the-basket?lang={language}#step-4")
    lesson.page.locator(".app-step:visible").evaluate(
        """(step, textContent) =>
            step.prepend(Object.assign(document.createElement("p"), { className: "app-prose", textContent }))""",
        sentence,
    )
    lesson.answer(999)
    expect(lesson.page.locator(".app-prose .mm-term:visible")).to_have_text([word])
