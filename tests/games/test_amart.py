from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.core.errors import MalformedInput
from kit.games import amart
from kit.games.amart import Game, Track
from kit.games.amart.events import Discarded, SoldOut, Stole, Took, Walked
from kit.games.errors import IllegalMove

TRACK = """\
strawberry
banana bread
apple drink guide
cheese hedgehog
bread drink hedgehog
ice-cream strawberry bread"""
PILES = {
    "strawberry": [1, 2, 3, 4],
    "banana": [5, -2, "x2"],
    "bread": [6, 7],
    "apple": [8, 18, 28],
    "drink": [9, 19, 29],
    "cheese": [10],
}


def prepared(level="expert", players=2, **piles):
    return Game(players=players, level=level, track=Track.from_text(TRACK), piles=PILES | piles)


def faces(game, seat):
    return [card.face for card in game.stack(seat)]


@pytest.mark.parametrize(
    ("total", "claimed", "doubles", "finished", "score"),
    [
        (38, 40, 0, False, 23),
        (38, 40, 1, False, 46),
        (38, 38, 1, False, 96),
        (38, 38, 2, True, 177),
        (4, 20, 0, False, -26),
        (-3, -3, 3, False, -4),
    ],
)
def test_checkout(total, claimed, doubles, finished, score):
    assert amart.checkout(["x2"] * doubles + [total + 5, -5], claimed, finished).score == score


def test_penalties_are_the_same_in_either_direction_and_can_be_set():
    assert [amart.checkout([10], claim).penalty for claim in range(4, 17)] == [
        *[30, 30, 25, 20, 15, 10],
        *[0, 10, 15, 20, 25, 30, 30],
    ]
    assert amart.checkout([10], 13, penalties=[1, 2]).score == 8


def test_one_food_a_choice_and_the_guide():
    game = prepared()
    game.roll(1)
    assert (faces(game, 0), game.choices, game.current) == ([1], [], 1)
    game.roll(2)
    assert (faces(game, 1), game.choices, game.current) == ([], ["banana", "bread"], 1)
    game.choose("bread")
    game.roll(2)
    assert (faces(game, 0), faces(game, 1)) == ([1, 8, 9], [6])


def test_the_end_of_a_shelf_is_a_choice_of_three():
    game = prepared()
    game.roll(6)
    assert game.choices == ["ice-cream", "strawberry", "bread"]


def test_the_hedgehog_comes_first_then_steals_from_the_left_then_food():
    game = prepared(players=3, bread=[6, 7, 17])
    for roll in (5, 3, 5, 1):  # Seat 2 robs seat 0, who then walks on.
        game.roll(roll)
    game.choose("strawberry")
    assert (faces(game, 0), faces(game, 1), faces(game, 2)) == ([6, 1], [8, 19], [9, 7, 29])
    events = game.roll(2)
    assert [type(event) for event in events] == [Walked, Discarded, Stole, Took, SoldOut]
    assert (faces(game, 1), faces(game, 2)) == ([8, 29, 17], [9, 7])


def test_a_thief_robs_everyone_on_the_square_starting_on_the_left():
    piles = {"apple": [1], "banana": [2], "bread": [3], "drink": [4, 5, 6], "cheese": [7, 8, 9]}
    game = Game(3, "expert", track="apple\nbanana\nbread\ndrink cheese guide", piles=piles)
    for roll in (1, 2, 4, 3):
        game.roll(roll)
    assert [faces(game, seat) for seat in range(3)] == [[1, 7, 5, 8], [2], [4]]
    game.roll(2)
    assert [faces(game, seat) for seat in range(3)] == [[1, 7, 5], [2, 4, 8, 6, 9], []]


@pytest.mark.parametrize(
    ("level", "roll", "stack", "choices"),
    [
        ("beginner", 2, [1], ["apple", "drink"]),
        ("intermediate", 2, [1, 8, 9], []),
        ("intermediate", 3, [1, 10], []),
        ("intermediate", 4, [1], ["bread", "drink"]),
        ("skilled", 3, [10], []),
        ("skilled", 4, [6, 9], []),
    ],
)
def test_a_figure_that_the_level_leaves_out_is_not_there(level, roll, stack, choices):
    game = prepared(level)
    game.roll(1)
    game.roll(6)
    game.choose("ice-cream")
    game.roll(roll)
    assert (faces(game, 0), game.choices) == (stack, choices)


@pytest.mark.parametrize(
    ("level", "extra"),
    [
        ("beginner", []),
        ("intermediate", [-2, -3, -4, -5]),
        ("skilled", [-2, -3, -4, -5]),
        ("expert", [-2, -3, -4, -5, "x2"]),
    ],
)
def test_the_cards_of_each_level(level, extra):
    piles = Game(level=level).state.piles.values()
    assert [Counter(card.face for card in pile) for pile in piles] == [Counter([*range(1, 11), *extra])] * 7


def test_card_values_are_a_setting():
    assert sorted(card.face for card in Game(cards=[20, "30", "−1"]).state.piles["apple"]) == [20, 30]


def test_an_empty_pile_cannot_be_chosen_and_gives_nothing():
    game = prepared(banana=[])
    game.roll(2)
    assert game.choices == ["bread"]
    with pytest.raises(IllegalMove, match="Choose from: bread"):
        game.choose("banana")
    game = prepared(banana=[], bread=[])
    game.roll(2)
    assert (game.choices, game.current, game.stack(0)) == ([], 1, [])


def test_an_empty_stack_loses_nothing():
    game = prepared(cheese=[])
    game.roll(4)
    assert [type(event) for event in game.roll(4)] == [Walked, SoldOut]


def test_good_bye_stops_the_pawn_and_ends_the_shopping_for_all():
    game = prepared()
    for roll in (3, 1, 6):
        game.roll(roll)
    assert (game.positions, game.is_over, game.scores) == ([7, 1], False, [])
    with pytest.raises(IllegalMove, match="claim"):
        game.roll()
    game.claim(1, 3)
    with pytest.raises(IllegalMove, match="already"):
        game.claim(1, 1)
    game.claim(0, 17)
    assert (game.is_over, game.scores, game.winners) == (True, [42, -14], [0])


def test_equal_top_scores_share_the_win():
    game = Game(track="apple\nbread", piles={"apple": [1], "bread": [6]})
    for roll in (1, 2, 2):
        game.roll(roll)
    game.claim(0, 1)
    game.claim(1, 6)
    assert (game.scores, game.winners) == ([26, 26], [0, 1])


@pytest.mark.parametrize(
    ("rolls", "move", "cause"),
    [
        ([], ("roll", 7), "1 to 6"),
        ([], ("roll", 2.5), "1 to 6"),
        ([], ("choose", "bread"), "time to roll"),
        ([], ("claim", 0, 5), "time to roll"),
        ([2], ("roll",), "choose a food"),
        ([2], ("choose", "cheese"), "banana, bread"),
        ([2], ("choose", None), "not a food"),
        ([3, 1, 6], ("claim", 2, 5), "seat"),
        ([3, 1, 6], ("claim", -1, 5), "seat"),
        ([3, 1, 6], ("claim", 0, ""), "whole number"),
        ([3, 1, 6], ("claim", 0, 2.5), "whole number"),
        ([3, 1, 6], ("claim", 0, 10**5000), "whole number"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_illegal_move_says_why_and_changes_nothing(rolls, move, cause):
    game = prepared()
    for roll in rolls:
        game.roll(roll)
    before = game.state, game.to_json()
    with pytest.raises(IllegalMove, match=cause):
        getattr(game, move[0])(*move[1:])
    assert (game.state, game.to_json()) == before


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"players": 1}, "2 to 5"),
        ({"level": "hard"}, "not a level"),
        ({"piles": {"kiwi": [1]}}, "not a food"),
        ({"piles": {"apple": ["x3"]}}, "whole number or x2"),
        ({"piles": {"apple": "123"}}, "must be a list"),
        ({"piles": [1]}, "by food"),
        ({"cards": [-2]}, "uses none"),
        ({"penalties": []}, "penalties"),
    ],
)
def test_a_malformed_set_up_names_its_fault(setup, cause):
    with pytest.raises(MalformedInput, match=cause):
        Game(**setup)


def test_the_default_track_has_every_kind_of_square_and_even_foods():
    squares = Game().track.squares
    kinds = Counter((len(square.foods), square.figure) for square in squares)
    assert set(kinds) == {(1, None), (2, None), (3, None), (2, "guide"), (1, "hedgehog"), (2, "hedgehog")}
    assert min(kinds.values()) >= 2
    assert list(Counter(food for square in squares for food in square.foods).values()) == [9] * 7


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TRACK.replace("\n", "\r\n\r\n"),
        TRACK.title().replace("Ice-Cream", "Ice cream"),
        TRACK.replace(" ", ", ").replace("-", "–"),
        f"WELCOME\n{TRACK}\nGOOD BYE\n",
        "\n".join(f"{n}.\t{line}" for n, line in enumerate(TRACK.splitlines(), 1)),
    ],
)
def test_a_track_as_people_save_it_reads_like_a_clean_one(text):
    assert Track.from_text(text).to_text() == TRACK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has 0"),
        ("apple\n" * 101, "has 101"),
        ("apple\n\nkiwi", "Line 3 .* “kiwi” is not a food"),
        ("apple guide", "guide stands with two"),
        ("hedgehog", "one, two or three foods"),
        ("apple apple", "twice"),
        ("apple bread drink hedgehog", "one or two foods"),
        ("apple bread guide hedgehog", "only one"),
    ],
)
def test_a_malformed_track_names_its_fault(text, cause):
    with pytest.raises(MalformedInput, match=cause):
        Track.from_text(text)


@given(st.integers(0, len(TRACK)), st.integers(0, 12), st.text(max_size=4))
def test_a_damaged_track_is_read_or_refused(at, cut, typed):
    try:
        track = Track.from_text(TRACK[:at] + typed + TRACK[at + cut :])
    except MalformedInput:
        return
    assert Track.from_text(track.to_text()) == track
