"""A whole game of each against the computer, doing the maths, with a reload on the way."""

import re
from random import Random

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.playing import do_the_maths, is_asking, picture_words, step_amart
from tests.browser.visit import TABLET
from tests.plain_maths.played import answer_in_game


class Keys:
    """Plays by key presses alone, and checks after each that the focus can be seen."""

    def __init__(self, visit):
        self.visit = visit

    @property
    def focused(self):
        name, is_seen = self.visit.page.evaluate(
            """() => {
                const active = document.activeElement, ringed = active.closest(".mm-file") ?? active;
                const name = active.ariaLabel ?? active.textContent;
                return [name, active === document.body || getComputedStyle(ringed).outlineStyle !== "none"];
            }"""
        )
        assert is_seen, name
        return name

    def hit(self, key):
        self.visit.page.keyboard.press(key)
        self.visit.settle()

    def reach(self, name):
        for _stop in range(60):
            if self.focused == name:
                return
            self.visit.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def press(self, name=None):
        if name:
            self.reach(name)
        self.hit("Enter")
        assert self.visit.root.locator(":focus").count() == 1, f"The focus was lost after {name}"

    def mark(self, square):
        while not re.fullmatch("[A-G][1-7]", self.focused):
            self.visit.page.keyboard.press("Tab")
        for place, (less, more) in enumerate([("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown")]):
            while (here := self.focused[place]) != square[place]:
                self.visit.page.keyboard.press(less if here > square[place] else more)
        self.hit("Space")

    def answer(self):
        visit = self.visit
        skill = visit.root.locator("[data-skill]").get_attribute("data-skill")
        answer = answer_in_game(skill, visit.says, picture_words(visit))
        if skill == "area.mark":
            for square in answer.split():
                self.mark(square)
        elif skill == "pay.coins":
            for coin in answer.split("+"):
                self.press(f"Pay a {coin}")
        else:
            visit.page.keyboard.type(answer)
        self.press("Check" if skill in ("area.mark", "pay.coins") else None)
        assert visit.text(".mm-feedback").startswith("Yes!")
        assert "Yes!" in heard(visit)
        return skill


def heard(visit):
    return visit.root.get_by_role("status").text_content()


def reload(visit):
    before = visit.says, visit.root.locator(".mm-table, .mm-sheet").inner_text()
    visit.page.reload()
    # Until the canvas is painted, a drawing with words of its own stands in its place.
    expect(visit.settle().root.locator(".mm-canvas svg")).to_have_count(0)
    assert (visit.says, visit.root.locator(".mm-table, .mm-sheet").inner_text()) == before


def test_marrakech_by_keyboard_alone(visit):
    game, chance = visit("/play/marrakech"), Random(1)
    keys = Keys(game)
    for name in ("More choices", "2"):
        keys.press(name)
    keys.reach("Who is player 2?")
    keys.hit("ArrowDown")
    for name in ("I do the maths", "The computer waits for a tap", "Play!"):
        keys.press(name)

    asked, told = [], ""
    while not game.has("Play again"):
        if is_asking(game):
            if len(asked) < 3:
                audit(game)
                reload(game)
                keys.reach("Your answer" if len(asked) == 1 else "Hint")
            asked.append(keys.answer())
            continue
        if "which way" in game.says:
            keys.reach(chance.choice(game.root.locator(".mm-tile").all_text_contents()))
        keys.press()
        told += heard(game)
    assert asked[:3] == ["area.mark", "area.fine", "pay.coins"]
    assert asked[-1] == "pay.score" or "last one left" in game.says
    assert all(event in told for event in ("Red laid a rug", "Blue rolled", "Blue laid a rug"))

    audit(game)
    keys.press("Look back at the game")
    keys.press("Next turn")
    keys.reach("Timeline")
    keys.hit("ArrowRight")
    assert game.text(".mm-lead").startswith("Turn 2 of")
    audit(game)


def test_amart_by_touch(visit):
    game = visit("/play/amart", size=TABLET, touch=True)
    audit(game)
    game.press("More choices")
    game.root.get_by_label("Who is player 2?").select_option("easy")
    game.settle()
    game.press(game.root.get_by_role("button", name="Expert"))
    game.press(game.root.get_by_role("switch", name="I do the maths"))
    audit(game)
    game.press("Play!")

    while not game.root.locator("[data-after]").count():
        step_amart(game)
    # The computer goes on by itself, until it is told to wait.
    expect(game.root.locator("[data-after]")).to_have_count(0, timeout=40_000)
    game.settle().press("Menu")
    game.press(game.root.get_by_role("switch", name="waits for a tap"))
    game.press("Back to the game")

    total, seen = None, set()
    while not game.has("Play again"):
        if (kind := re.sub(r"−?\d+", "", game.says)) not in seen:
            seen.add(kind)
            audit(game)
            if len(seen) in (3, 4):
                reload(game)
        if game.has("Say it"):
            game.answer(total)
        elif is_asking(game):
            do_the_maths(game)
            total = re.findall(r"−?\d+", game.text(".mm-feedback"))[-1]
        else:
            step_amart(game)
            if game.root.locator(".mm-say[data-skill]").count() and "pick up" in game.says and game.has("Check"):
                assert game.says in heard(game)
    assert "Exactly right!" in game.root.locator(".mm-receipt").first.text_content()

    game.press("Look back at the game")
    game.press("Five questions")
    for _question in range(5):
        do_the_maths(game)
        game.press(game.root.locator(".mm-main"))
    assert game.says == "All done! You solved 5 of 5."


def test_a_tap_that_comes_just_too_late_for_go_on_makes_no_move(visit):
    game = visit("/play/marrakech")
    game.press("More choices")
    game.root.get_by_label("Who is player 1?").select_option("easy")
    game.settle().press("Set up a board")
    game.press("Rugs left for each: less")  # From a position that was set up, the first seat starts.
    game.press("Play from here")
    game.page.evaluate(
        """() => new Promise((done) => new MutationObserver((_changes, observer) => {
            const way = document.querySelector(".mm-tile");
            if (!way) return;
            observer.disconnect();
            setTimeout(() => done(way.click()), 150);
        }).observe(document.body, { childList: true, subtree: true }))"""
    )
    assert game.settle().says == "Blue, which way will Assam go?"
