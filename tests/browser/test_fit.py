"""The fullest screens fit each kind of device."""

from random import Random

import pytest

from tests.browser.playing import step_amart, step_marrakech
from tests.browser.visit import LAPTOP, PHONE, TABLET, TABLET_ON_ITS_SIDE

LAPTOP_LESS_TOOLBARS = (1366, 650)
sizes = pytest.mark.parametrize("size", [LAPTOP, LAPTOP_LESS_TOOLBARS, TABLET, TABLET_ON_ITS_SIDE, PHONE], ids=str)


@sizes
def test_five_beginners_at_amart(visit, size):
    game = visit("/play/amart", size=size)
    game.press("5")
    assert game.overflow() == (0, 0)
    game.press("Play!")
    for _ in range(14):
        assert game.overflow() == (0, 0), game.says
        step_amart(game)


@sizes
def test_four_players_of_marrakech(visit, size):
    game, chance = visit("/play/marrakech", size=size), Random(1)
    game.press("4")
    assert game.overflow() == (0, 0)
    game.press("Play!")
    for _ in range(9):
        assert game.overflow() == (0, 0), game.says
        step_marrakech(game, chance)
