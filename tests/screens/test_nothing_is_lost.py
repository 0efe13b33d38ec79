"""What a person has typed, set up or still has to answer outlives every way of leaving it."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import kit
from kit.games import amart, marrakech
from tests.screens.playing import at_the_form, finish, give, is_asking, prompt, right_answer, step
from tests.stand_in import StandIn

FIXTURES = Path(__file__).parents[1] / "fixtures"
BARE_ROW = "\n. . . . . . ."
PURPLE = ". p1 p1 . . . ." + BARE_ROW * 6
NEW_GAME = "Menu", "New game", "Yes"
TOUR = "Learn to play", "Leave the tour"


def fields(page):
    return {node[1]["name"]: node[1]["value"] for node in page.nodes if "name" in node[1] and "value" in node[1]}


def saved_by(page):
    text = page.press("Menu", "Save this game").download[1]
    page.press("Back to the game")
    return text


def reloaded(page, play):
    return at_the_form(play(), kept=page.kept)


def switch(page, label):
    [node] = [node for node in page.of_class("switch") if node[1]["key"] == label]
    return node[1]["aria-checked"] == "true"


WAYS_OFF = {
    "back": lambda page, play: page.press("Back"),
    "new game": lambda page, play: page.press(
        "Play from here", *["Turn them over", "Hide them"] * (play is kit.play_amart), *NEW_GAME
    ),
    "tour": lambda page, play: page.press("Back", *TOUR),
    "other players": lambda page, play: page.press("Back", "4", "2", "3"),
    "reload": lambda page, play: reloaded(page.press("Back"), play),
    "reload in the editor": lambda page, play: reloaded(page, play).press("Back"),
    "a file": lambda page, play: (
        page.press("Back").open(saved_by(at_the_form(play(3)).press("Play!")).encode()).press(*NEW_GAME)
    ),
}


@pytest.mark.parametrize("way", WAYS_OFF)
def test_a_board_is_kept_and_can_be_edited_again(way):
    page = at_the_form(kit.play_marrakech(), kept="").press("Set up a board", "Start on A1", "Lay on A1 and A2")
    page.press("Assam", "G7").press("Rugs left for each: less", **{"money-2": "7"})
    page = WAYS_OFF[way](page, kit.play_marrakech)
    assert switch(page, "Start from my board")
    page.press("Set up a board", "blue", "Start on C1", "Lay on C1 and D1", "Back", "Play!")
    game = marrakech.Game.from_json(saved_by(page))
    assert (game.board.region("A1"), game.board.region("C1")) == ({"A1", "A2"}, {"C1", "D1"})
    assert (game.assam, game.money, len(game.state.rugs[0])) == (("G7", "N"), [30, 30, 7], 14)


@pytest.mark.parametrize("way", WAYS_OFF)
def test_hands_are_kept_and_can_be_edited_again(way):
    page = at_the_form(kit.play_amart(), kept="").press("Set up hands")
    page = WAYS_OFF[way](page.press("Blue's square", **{"square-1": "9", "cards-1": "7, 3"}), kit.play_amart)
    assert fields(page.press("Set up hands"))["cards-1"] == "7, 3"
    page.press("Back", **{"cards-1": "7, 3, 5"}).press("Play!", "Turn them over", "Hide them")
    game = amart.Game.from_json(saved_by(page))
    assert ([card.face for card in game.stack(1)], game.positions[:2]) == ([7, 3, 5], [0, 9])


def test_the_usual_start_is_one_switch_away_and_only_a_yes_clears_a_board():
    page = at_the_form(kit.play_marrakech()).press("Set up a board", "Start on A1", "Lay on A1 and A2", "Back")
    page.press("Start from my board", "Play!")
    assert marrakech.Game.from_json(saved_by(page)).board == marrakech.Board()
    assert "r1" in fields(page.press(*NEW_GAME, "Set up a board", "Clear all", "No"))["board"]
    assert "r1" not in fields(page.press("Clear all", "Yes"))["board"]
    assert "Start from my board" not in page.press("Back").controls


def test_a_board_that_is_typed_is_not_wiped_by_a_tap_or_by_back():
    page = at_the_form(kit.play_marrakech()).press("Set up a board").press("Back", board="b1 b1")
    assert fields(page.press("Set up a board"))["board"] == "b1 b1"
    assert "7 rows" in page.press("Start on A3", "Lay on A3 and A4").notice
    page.press("Start on A3", "Lay on A3 and A4", board="b1 b1 . . . . ." + BARE_ROW * 6)
    board = marrakech.Board.from_text(fields(page)["board"])
    assert (board.region("A1"), board.region("A3")) == ({"A1", "B1"}, {"A3", "A4"})


def test_pawns_stay_on_a_track_that_is_shortened_after_they_were_placed():
    page = at_the_form(kit.play_amart()).press("Set up hands").press("Blue's square", **{"square-1": "30"})
    page.press("Back").press("Play!", track="apple\n" * 5)
    assert amart.Game.from_json(saved_by(page)).positions == [0, 5]


def test_purple_is_refused_for_three_players_however_it_got_there():
    page = at_the_form(kit.play_marrakech(3)).press("Set up a board")
    for label in ("Use this text", "Play from here"):
        assert "nobody is purple, but B1 is" in page.press(label, board=PURPLE).notice
        assert fields(page)["board"] == PURPLE
    page.press("Back", "4", "Play!", *NEW_GAME, "3", "Play!")
    assert "nobody is purple" in page.notice
    # The board is then the usual one, so who starts is drawn.
    assert prompt(page.press("× Lift", "B1", "Play from here")).endswith(", which way will Assam go?")


def test_programs_and_files_may_still_have_purple_with_three_players():
    game = marrakech.Game(3, board=PURPLE)
    page = at_the_form(kit.play_marrakech()).open(game.to_json().encode())
    assert marrakech.Game.from_json(saved_by(page)).board.region("B1") == {"B1", "C1"}


@pytest.mark.parametrize("cards", ["4 4 # all alike", "4 oops"])
@pytest.mark.parametrize(
    "way", [TOUR, ["I do the maths"], ["3"], ["Fewer choices", "More choices"], ["Minus cards too Intermediate"]]
)
def test_house_rules_and_names_are_kept_as_typed(way, cards):
    typed = {"cards": cards, "penalties": "1, 2", "track": "apple\nbread", "name-0": "Ada"}
    page = at_the_form(kit.play_amart(), kept="")
    assert not page.of_class("changed")
    page = reloaded(page.press(way[0], **typed).press(*way[1:]), kit.play_amart)
    assert typed.items() <= fields(page).items()
    assert page.of_class("changed")


@pytest.mark.parametrize(("typed", "on_the_form"), [({}, "9"), ({"cards": "4 4"}, "4 4")])
def test_a_file_is_played_again_by_its_own_rules_and_wipes_none_that_were_typed(typed, on_the_form):
    text = amart.Game(cards=[9], track="apple").to_json()
    page = at_the_form(kit.play_amart()).press("2", **typed).open(text.encode())
    finish(page, Random(0))
    assert amart.Game.from_json(saved_by(page.press("Play again"))).cards == (9,)
    assert fields(page.press(*NEW_GAME))["cards"] == on_the_form


def test_names_that_are_out_of_sight_outlive_a_reload():
    page = at_the_form(kit.play_marrakech(4), kept="").press("2", **{"name-3": "Dee"})
    assert fields(reloaded(page, kit.play_marrakech).press("4"))["name-3"] == "Dee"


def test_the_computer_does_not_take_a_friends_name_and_the_friend_gets_it_back():
    page = at_the_form(kit.play_marrakech(2)).press(r"Who is player 2\?", **{"player-1": "hard", "name-1": "Ben"})
    assert "Ben" not in str(page.views[-1])
    assert "Ben" not in page.press("Play!").text
    page.press(*NEW_GAME).press(r"Who is player 2\?", **{"player-1": "person", "name-1": "Robo"})
    assert fields(page)["name-1"] == "Ben"


def test_a_computer_that_is_given_a_name_keeps_it_in_a_file():
    page = at_the_form(kit.play_marrakech(2, names=["Ada", "Robo"], bots={1: "easy"})).press("Play!")
    assert "Robo" in at_the_form(kit.play_marrakech()).open(saved_by(page).encode()).text


@pytest.mark.parametrize("play", [kit.play_amart, kit.play_marrakech])
def test_a_real_die_is_in_sight_before_the_next_game(play):
    page = at_the_form(play()).press("Play!", "Menu", "We roll a real die", "New game", "Yes")
    assert switch(page, "We roll a real die")


def test_opening_a_file_asks_before_it_stops_a_game_and_offers_to_save_it():
    other = marrakech.Game(2).to_json().encode()
    page = at_the_form(kit.play_marrakech(), kept="").press("Play!", "Go left")
    before = page.text
    assert not page.press("Menu").of_class("file")
    assert prompt(page.press("Open a saved game")) == "Stop this game, and open a saved one?"
    assert json.loads(page.press("Save this game").download[1])["moves"] == [["turn", "left"]]
    assert page.press("No", "Back to the game").text == before
    page.press("Menu", "Open a saved game").open(other)
    assert len(reloaded(page, kit.play_marrakech).of_class("player")) == 2


def test_a_file_with_notepads_and_a_card_still_to_see_opens_whole():
    """The fixture stands for what users have stored. Never regenerate it."""
    page = at_the_form(kit.play_amart(), kept="").open((FIXTURES / "amart-notes-format-1.json").read_bytes())
    page = reloaded(page, kit.play_amart)
    assert (prompt(page), fields(page)) == ("Blue, turn over your card. Others, look away!", {"notes-1": "없음"})
    page.press("Turn it over", "Hide it", *["Turn them over", "Hide them"] * 2)
    assert (prompt(page), fields(page)) == ("Red, roll the die!", {"notes-0": "7\n+ 3"})


def test_a_file_saved_during_a_fine_goes_on_with_its_questions():
    """The fixture stands for what users have stored. Never regenerate it."""
    page = at_the_form(kit.play_marrakech(), kept="").open((FIXTURES / "marrakech-fine-format-1.json").read_bytes())
    hint = page.press("Hint").text_in("feedback")
    page = reloaded(page, kit.play_marrakech)
    assert page.text_in("feedback") == hint
    answers = []
    while is_asking(page):
        answers.append(right_answer(page))
        give(page, answers[-1]).press("Go on")
    assert (answers, prompt(page)) == (["2", "1+1"], "Red, drag your rug into place, or tap a square.")


SHORT = "apple hedgehog\napple bread\nbanana drink guide\n" * 2
RUGS = ". . . . . . .\n" + "b1 b1 y1 y1 b2 b2 .\n. . . y2 . . .\n. b3 b3 . y3 y3 ." + BARE_ROW * 3
GAMES = {
    "marrakech": lambda seed: kit.play_marrakech(game=marrakech.Game(3, seed, board=RUGS, rugs=2), maths=True),
    "each card": lambda seed: kit.play_amart(game=amart.Game(2, "expert", seed, track=SHORT), maths=True),
    "till": lambda seed: kit.play_amart(
        game=amart.Game(2, "expert", seed, track=SHORT), maths="till", bots={1: "easy"}
    ),
}


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=3)
@given(seed=st.integers(0, 999))
def test_a_game_saved_at_any_question_opens_at_that_question(name, seed):
    page, chance, asked = StandIn(GAMES[name](seed)), Random(seed), 0
    play = kit.play_marrakech if name == "marrakech" else kit.play_amart
    while "Play again" not in page.controls:
        if is_asking(page):
            asked += 1
            text = saved_by(page)
            other = reloaded(at_the_form(play(), kept="").open(text.encode()), play)
            assert (other.text, saved_by(other)) == (page.text, text)
        step(page, chance)
    assert asked


@pytest.mark.parametrize("odd", [None, -1, 10**30, 1.5, "2", {"0": "x"}, [None, 7, []], ["\ud800"] * 99])
def test_odd_notes_and_odd_counts_in_a_file_leave_its_game_whole(odd):
    game = amart.Game(3, seed=1, track="apple")
    game.roll(6)
    game.claim(2, 5)
    text = json.dumps(json.loads(game.to_json()) | {"table": {"notes": odd, "pending": odd}})
    page = at_the_form(kit.play_amart()).open(text.encode())
    assert (page.notice, amart.Game.from_json(saved_by(page)).moves) == ("", game.moves)
    assert re.fullmatch(r"\??", fields(page)["notes-0"])
