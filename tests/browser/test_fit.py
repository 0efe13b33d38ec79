"""The fullest screens fit each kind of device."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.playing import shop, step_amart, step_marrakech
from tests.browser.visit import LAPTOP, PHONE, TABLET, TABLET_ON_ITS_SIDE

LAPTOP_LESS_TOOLBARS = (1366, 650)
sizes = pytest.mark.parametrize("size", [LAPTOP_LESS_TOOLBARS, TABLET, TABLET_ON_ITS_SIDE, PHONE], ids=str)


@sizes
def test_five_beginners_at_amart(visit, size):
    game = visit("/play/amart", size=size)
    game.press("5")
    expect(game.button("Play!")).to_be_in_viewport(ratio=1)
    game.press("Play!")
    for _ in range(14):
        assert game.overflow() == (0, 0), game.says
        step_amart(game)


@sizes
def test_four_players_of_marrakech(visit, size):
    game, chance = visit("/play/marrakech", size=size), Random(1)
    game.press("4")
    expect(game.button("Play!")).to_be_in_viewport(ratio=1)
    game.press("Play!")
    for _ in range(9):
        assert game.overflow() == (0, 0), game.says
        step_marrakech(game, chance)


@pytest.mark.parametrize("size", [(844, 390), (360, 640)], ids=str)
def test_on_the_smallest_screens_a_card_can_be_read_and_a_long_name_widens_nothing(visit, size):
    game = visit("/play/amart", size=size)
    game.root.get_by_label("Name of player 1").fill("W" * 40)
    game.root.get_by_text("House rules").click()
    game.root.get_by_label("The track").fill("apple\n" * 6)
    game.press("Play!")
    expect(game.root.locator(".mm-say")).to_be_in_viewport()
    game.press("Roll")
    game.press("Turn it over")
    assert game.root.locator(".mm-card").bounding_box()["height"] > 100
    shop(game)
    game.answer(1)
    game.answer(1)
    for label in ("Count the cards", "Next player", "Who won?"):
        game.press(label)
        assert game.overflow()[0] == 0


@pytest.mark.parametrize("size", [LAPTOP, TABLET, PHONE], ids=str)
def test_the_coach_and_the_maths_of_a_fine(visit, size):
    game = visit("/lessons/edge-or-corner", size=size)
    for label in ("Coach", "Go up", "Roll"):
        game.press(label)
        assert game.overflow() == (0, 0), label
    for _step in range(5):
        step_marrakech(game, Random(1))
        assert game.overflow() == (0, 0), game.says
