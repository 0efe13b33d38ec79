"""The fullest screens fit each kind of device."""

from random import Random

import pytest
from playwright.sync_api import expect

from kit.games import amart, marrakech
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


def finished_marrakech():
    game = marrakech.Game(4, 1, rugs=3)
    while not game.is_over:
        game.roll() if game.phase == "roll" else game.play(game.decision_of(game.bots()["easy"]).move)
    return game


def finished_amart(players):
    """Every receipt has its longest form."""
    game = amart.Game(players, "expert", 1, track="apple", stacks=[[17, "x2"]] * players)
    game.roll(6)
    for seat in range(players):
        game.claim(seat, 17)
    return game


@pytest.mark.parametrize(
    "game", [finished_marrakech(), finished_amart(4), finished_amart(5)], ids=["4", "4 shop", "5 shop"]
)
def test_the_end_of_a_full_game(visit, game):
    end = visit(f"/play/{game.name}")
    file = {"name": "end.json", "mimeType": "application/json", "buffer": game.to_json().encode()}
    end.root.get_by_label("Open a saved game").set_input_files(file)
    expect(end.button("Play again")).to_be_visible()
    for width, height in (LAPTOP_LESS_TOOLBARS, TABLET, TABLET_ON_ITS_SIDE, PHONE):
        end.page.set_viewport_size({"width": width, "height": height})
        expect(end.button("Save this game")).to_be_in_viewport(ratio=1)
        assert end.settle().overflow() == (0, 0), (width, height)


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
