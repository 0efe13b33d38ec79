"""Computer players at the table, a student's own among them."""

import sys
from random import Random

import pytest

import kit
from kit.games import amart, marrakech
from tests.screens.playing import at_the_form, finish, prompt, step
from tests.stand_in import StandIn


def wait_of(page):
    return [node[1]["data-after"] for node in page.nodes if "data-after" in node[1]]


def test_the_computer_says_why_and_leaves_time_to_read_it():
    game = marrakech.Game(2, 1)
    page = StandIn(kit.play_marrakech(game=game, bots={0: "hard"}))
    assert (page.text_in("bubble"), game.moves) == ("No roll can cost me a fine this way.", [])
    assert 4000 < wait_of(page)[0] < 6000
    assert wait_of(page.press("Menu", "The computer waits for a tap", "Back to the game")) == []
    assert prompt(page.press("Go on", "Go on")) == "Blue, which way will Assam go?"


def test_undo_goes_back_to_a_persons_move():
    game, chance = marrakech.Game(2, 1), Random(0)
    page = StandIn(kit.play_marrakech(game=game, bots={1: "easy"}))
    while len(game.moves) < 6:
        step(page, chance)
    assert prompt(page.press("Undo")) == "Red, drag your rug into place, or tap a square."


def test_any_seat_can_be_given_to_the_computer_in_the_form():
    page = at_the_form(kit.play_amart(3)).press("Play!", **{"player-0": "medium", "player-2": "nobody"})
    assert ["Computer" in str(player) for player in page.of_class("player")] == [True, False, False]


def test_the_computers_cards_never_reach_the_page_before_the_count():
    game = amart.Game(2, "expert", 3)
    page = StandIn(kit.play_amart(game=game, bots={0: "hard", 1: "easy"}, maths=True), calm=False)
    while "Count the cards" not in page.controls:
        page.press("Go on")
    assert game.stack(0)
    assert "mm-card" not in str(page.views)


def test_a_students_shopper_is_shown_what_it_saw_and_can_claim_exactly():
    def careful(view):
        if view.phase == "choose":
            return view.choices[0]
        stack = []
        for card in view.seen:
            stack.append(card.face) if card else stack.pop()
        return sum(face for face in stack if face != "x2")

    game = amart.Game(4, "expert", 2)
    page = StandIn(kit.play_amart(game=game, bots=dict.fromkeys(range(4), careful)))
    finish(page, Random(0))
    assert [receipt.error for receipt in game.receipts] == [0] * 4
    assert "The function “careful” chose this." in str(page.views)


def divides(view):
    return 1 / 0


def backwards(view):
    return "back"


def dithers(view):
    while True:
        pass


def spins(view):
    while True: pass  # fmt: skip  # noqa: E701


def swallows(view):
    while True:
        try:
            return view.nothing()
        except:  # noqa: E722
            pass


def forgets(view):
    view.board.legal_rugs(view.assam[0])


def leaves(view):
    raise SystemExit


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (divides, "ZeroDivisionError"),
        (backwards, "not “back”"),
        (dithers, "never finishes"),
        (spins, "never finishes"),
        (swallows, "never finishes"),
        (forgets, "forget to return"),
        (leaves, "SystemExit"),
    ],
)
def test_a_bot_that_fails_is_named_and_the_game_waits(bot, cause):
    game = marrakech.Game(2, 1)
    page = StandIn(kit.play_marrakech(game=game, names=["Robo"], bots={0: bot}))
    assert prompt(page) == "Robo is stuck, so the game waits."
    assert f"“{bot.__name__}”" in page.text_in("feedback")
    assert cause in page.text_in("feedback")
    assert (game.moves, wait_of(page)) == ([], [])
    assert sys.exception() is None, "The bot's error would head every later traceback."
    if bot is divides:
        assert "is stuck" in prompt(page.press("Try again"))
    page.press("Move for it", "Go up")
    assert game.moves == [("turn", "straight")]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bots": {2: "easy"}}, "A seat"),
        ({"bots": {1: "clever"}}, "easy, medium, hard"),
        ({"bots": ["easy"]}, "given by seat"),
        ({"maths": "yes"}, "maths is one of"),
    ],
)
@pytest.mark.parametrize("play", [kit.play_amart, kit.play_marrakech])
def test_a_wrong_argument_is_named_at_once(play, options, cause):
    with pytest.raises(ValueError, match=cause):
        play(2, **options)
