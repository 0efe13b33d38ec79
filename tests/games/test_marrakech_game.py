from collections import Counter

import pytest

from kit.core.errors import MalformedInput
from kit.games.errors import IllegalMove
from kit.games.marrakech import Game
from kit.games.marrakech.events import Ended, Laid, Paid, Walked, WentOut


def board(*rows):
    return "\n".join([*rows, *[". . . . . . ."] * (7 - len(rows))])


BLUE_AHEAD = board(". . . . . b3 b3", ". . b1 b1 b2 . .", ". . . y1 b2 . .")


def walk_north(game, steps):
    game.turn("straight")
    return game.roll(steps)


def test_a_whole_turn():
    game = Game(players=3, seed=7)
    assert (game.current, game.assam, game.money) == (0, ("D4", "N"), [30, 30, 30])
    game.turn("left")
    [walked] = game.roll(2)
    assert walked == Walked(0, ("D4", "W"), (("C4", "W"), ("B4", "W")))
    assert game.lay("B3", "B2") == [Laid(0, "r", ("B3", "B2"))]
    assert (game.current, game.scores, game.winners) == (1, [32, 30, 30], [])


def test_a_fine_is_the_area_of_the_region_where_assam_stops():
    game = Game(players=3, board=BLUE_AHEAD)
    _, paid = walk_north(game, 2)
    assert (paid.owner, paid.amount, paid.region[0]) == (1, 4, "D2")
    assert game.money == [26, 34, 30]


def test_walking_over_rugs_is_free():
    game = Game(players=3, board=BLUE_AHEAD)
    walk_north(game, 3)
    assert game.money == [30, 30, 30]


def test_of_two_players_each_has_two_colours_that_form_separate_regions():
    rugs = board(". . . . . . .", ". p1 p1 b1 b1 . .", ". . . y1 y1 . .")
    own, rival = Game(players=2, board=rugs), Game(players=2, board=rugs)
    walk_north(own, 1)
    walk_north(rival, 2)
    assert (own.money, rival.money) == ([30, 30], [28, 32])
    assert own.scores == [32, 34]


@pytest.mark.parametrize(
    ("players", "rugs"),
    [
        (2, [{"r": 12, "y": 12}, {"b": 12, "p": 12}]),
        (3, [{"r": 15}, {"b": 15}, {"y": 15}]),
        (4, [{"r": 12}, {"b": 12}, {"y": 12}, {"p": 12}]),
    ],
)
def test_rugs_dealt(players, rugs):
    assert [Counter(stack) for stack in Game(players=players).state.rugs] == rugs


def test_the_seed_shuffles_a_two_colour_stack():
    assert Game(2, seed=1).state.rugs == Game(2, seed=1).state.rugs != Game(2, seed=2).state.rugs


def test_paying_down_to_nothing_is_not_out():
    game = Game(players=3, board=BLUE_AHEAD, money=[4, 30, 30])
    walk_north(game, 2)
    assert (game.money, game.current, game.phase) == ([0, 34, 30], 0, "lay")


def test_who_cannot_pay_is_out_lays_nothing_and_charges_nothing():
    rugs = BLUE_AHEAD.replace(". . . . . b3", ". . . r1 r1 b3")
    game = Game(players=3, board=rugs, money=[3, 30, 30], rugs=2)
    _, paid, out = walk_north(game, 2)
    assert (type(paid), paid.amount, len(paid.region), out) == (Paid, 3, 4, WentOut(0))
    assert (game.money, game.current, game.phase) == ([0, 33, 30], 1, "turn")
    walk_north(game, 1)
    assert (game.board.colour("D1"), game.money) == ("r", [0, 33, 30])
    game.lay("C1", "B1")
    walk_north(game, 1)
    game.lay("B1", "B2")
    assert game.current == 1


def test_the_last_player_left_wins_at_once_whatever_the_score():
    reds = BLUE_AHEAD.replace(". . . . . . .", "r1 r1 r2 r2 r3 r3 r4", 1).replace(". . . y1", "y2 y2 y3 y1")
    game = Game(players=2, board=reds, money=[0, 0])
    assert walk_north(game, 2)[-1] == Ended((1,))
    assert game.scores == [11, 6]
    assert (game.is_over, game.winners) == (True, [1])


@pytest.mark.parametrize(
    ("rugs", "money", "scores", "winners"),
    [
        (board(), [30, 30], [32, 32], [0, 1]),
        (board("r1 r1 . . . . ."), [28, 30], [32, 32], [1]),
        (board("r1 r1 . . . . ."), [29, 30], [33, 32], [0]),
    ],
)
def test_a_tie_goes_to_more_dirhams_and_then_is_shared(rugs, money, scores, winners):
    game = Game(players=2, board=rugs, money=money, rugs=1)
    walk_north(game, 1)
    game.lay("E3", "F3")
    walk_north(game, 1)
    game.lay("E2", "F2")
    assert (game.is_over, game.scores, game.winners) == (True, scores, winners)


@pytest.mark.parametrize(
    ("made", "move", "cause"),
    [
        (0, ("turn", "back"), "not “back”"),
        (0, ("turn", ["left"]), "left, straight or right"),
        (0, ("roll",), "which way"),
        (0, ("undo",), "no move"),
        (1, ("turn", "left"), "time to roll"),
        (1, ("roll", 5), "1 to 4"),
        (1, ("roll", True), "1 to 4"),
        (2, ("roll",), "lay a rug"),
        (2, ("lay", "D3", "D4"), "under Assam"),
        (2, ("lay", "E4", "F4"), "edge with Assam"),
        (2, ("lay", "C3", "B4"), "two squares that share an edge"),
        (2, ("lay", "C3", "C3"), "two squares that share an edge"),
        (2, ("lay", "D2", "C2"), "both halves"),
        (2, ("lay", "C3", "Z9"), "not a square"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(made, move, cause):
    game = Game(players=3, board=BLUE_AHEAD)
    for name, argument in [("turn", "straight"), ("roll", 1)][:made]:
        getattr(game, name)(argument)
    before = game.state, game.to_json()
    with pytest.raises(IllegalMove, match=cause):
        getattr(game, move[0])(*move[1:])
    assert (game.state, game.to_json()) == before


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"players": 5}, "2 to 4"),
        ({"seed": "x"}, "seed"),
        ({"rugs": 16}, "1 to 15"),
        ({"money": [1, 2]}, "list of 3"),
        ({"assam": "D4"}, "square and facing"),
    ],
)
def test_a_malformed_set_up_names_its_fault(setup, cause):
    with pytest.raises(MalformedInput, match=cause):
        Game(**setup)


def test_the_die_shows_two_and_three_twice_as_often():
    rolls = Counter()
    for seed in range(1200):
        game = Game(players=4, seed=seed)
        game.turn("straight")
        rolls[len(game.roll()[0].path)] += 1
    assert rolls == pytest.approx({1: 200, 2: 400, 3: 400, 4: 200}, abs=45)
