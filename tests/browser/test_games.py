"""Whole games, from set-up to final scores."""

import re
from random import Random

from tests.browser.playing import BANANA, BLUE_RUG, PURPLE_RUG, YELLOW_RUG, picture_words, step_amart, step_marrakech
from tests.browser.visit import PHONE

NAME = "<img src=x onerror=alert(1)>"


def test_marrakech(visit):
    game, chance = visit("/play/marrakech"), Random(1)
    game.press("More choices")
    game.press("4")
    game.root.get_by_label("Name of player 1").fill(NAME)
    game.press("Set up a board")
    for _rug in range(8):
        game.press("Rugs left for each: less")
    game.press("Play from here")
    assert game.says == f"{NAME}, which way will Assam go?"
    assert BLUE_RUG not in game.colours_on_canvas()

    while not game.has("Play again"):
        step_marrakech(game, chance)
        assert game.overflow() == (0, 0)

    assert {BLUE_RUG, YELLOW_RUG, PURPLE_RUG} & game.colours_on_canvas()
    rows = [list(map(int, re.findall(r"\d+", text))) for text in game.root.locator(".mm-how").all_text_contents()]
    assert sum(dirhams for dirhams, _squares in rows) == 120
    assert sum(squares for _dirhams, squares in rows) == len(
        re.findall(r"[A-G][1-7]", picture_words(game).partition("Whole")[0])
    )
    assert game.root.locator(".mm-score .mm-total").first.text_content() == f"= {sum(rows[0])}"
    assert re.search("wins!|shared win", game.says)
    game.press("Play again")
    assert game.says.startswith(NAME)
    assert "no rugs" in picture_words(game)


def test_amart(visit):
    """Keeps each stack from what is shown, as a player with a perfect memory would."""
    game = visit("/play/amart")
    game.press("More choices")
    game.press("3")
    game.press(game.root.get_by_role("button", name="Expert"))
    game.press("Play!")
    assert BANANA in game.colours_on_canvas()

    seen, first = [], game.says.partition(",")[0]
    while "what is your total" not in game.says:
        step_amart(game)
        assert game.overflow() == (0, 0)
        # The glossary's pictures have cards too, but always the same ones.
        sent = "\n".join(frame for frame in game.take_received().split("\n") if '"glossary"' not in frame)
        face_up = re.findall(r'aria-label="[^"]* card: ([−×]?\d+)"', game.page.content())
        sent = sent.replace("\\u2212", "−").replace("\\u00d7", "×")
        assert set(re.findall(r"card: ([−×]?\d+)", sent)) == set(face_up)
        assert set(re.findall(r">([−×]?\d+)</text>", sent)) <= {"1", "2", "3", *face_up}  # Pawns have numbers too.
        assert bool(face_up) == ("remember your" in game.says)
        seen += face_up

    stacks, cards = {"Red": [], "Blue": [], "Yellow": []}, iter(seen)
    game.press("Undo")
    for line in reversed(game.root.locator(".mm-log li").all_text_contents()):
        if found := re.match(r"The hedgehog took (\w+)", line):
            stacks[found[1]].pop()
        elif found := re.match(r"(\w+) (?:took|stole (\w+))", line):
            stacks[found[1]].append(next(cards))
            assert not found[2] or stacks[found[2]].pop() == stacks[found[1]][-1]
    finisher = game.says.partition(",")[0]
    game.press("Roll")

    totals = {
        name: sum(int(face.replace("−", "-")) for face in stack if face != "×2") for name, stack in stacks.items()
    }
    game.answer("")
    assert game.text(".mm-feedback") == "Type your answer first."
    for _claim in stacks:
        name = game.says.partition(",")[0]
        game.answer(totals[name] + 2 * (name == "Blue"))
    assert not re.search(r"card: \S*\d", game.take_received())
    for label in ("Count the cards", "Next player", "Next player", "Who won?"):
        game.press(label)
        assert game.overflow() == (0, 0)

    expected = [
        (totals[name] - 15 * (name == "Blue")) * 2 ** stack.count("×2") + 20 * (name != "Blue") + 5 * (name == finisher)
        for name, stack in stacks.items()
    ]
    assert [int(score.replace("−", "-")) for score in game.root.locator(".mm-total dd").all_text_contents()] == expected
    game.press("Play again")
    assert game.says == f"{['Red', 'Blue', 'Yellow', 'Red'][list(stacks).index(first) + 1]}, roll the die!"


def test_two_players_of_marrakech_on_a_phone_by_touch(visit):
    game, chance = visit("/play/marrakech", size=PHONE, touch=True), Random(2)
    game.press("Together")
    game.press("2 of us")
    while game.root.locator(".mm-log").get_by_text("laid a rug").count() < 4:
        step_marrakech(game, chance)
        assert game.overflow() == (0, 0)
    assert game.root.get_by_label("22 rugs left").count() == 2
