"""What holds in every game, whatever is played."""

from collections import Counter
from itertools import product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from kit.games import amart, marrakech
from kit.games.errors import IllegalMove
from tests.random_play import move

seeds = st.integers(0, 2**32)
levels = st.sampled_from(["beginner", "intermediate", "skilled", "expert"])


@st.composite
def dealt(draw, rules, most, *settings, purse=None):
    """A game for any number of players, which any of them starts."""
    players = draw(st.integers(2, most))
    money = {"money": [purse] * players} if purse else {}
    return rules(players, *map(draw, settings), draw(seeds), first=draw(st.integers(0, players - 1)), **money)


amart_games = dealt(amart.Game, 5, levels)
marrakech_games = dealt(marrakech.Game, 4)
poor_marrakech_games = dealt(marrakech.Game, 4, purse=4)
games = amart_games | marrakech_games | poor_marrakech_games
SQUARES = [column + row for column in "ABCDEFG" for row in "1234567"]
FOODS = ["strawberry", "banana", "bread", "ice-cream", "drink", "apple", "cheese"]


def moments(game, seed):
    """The game after each move. No game takes 420 moves, so every test also shows that it ends."""
    chance = Random(seed)
    for _ in range(420):
        move(game, chance)
        yield game
        if game.is_over:
            return
    raise AssertionError("The game did not end.")


@given(marrakech_games | poor_marrakech_games, seeds)
def test_the_dirhams_in_play_never_change(game, seed):
    total = sum(game.money)
    for _ in moments(game, seed):
        assert sum(game.money) == total
        assert min(game.money) >= 0
    assert game.winners
    assert not set(game.winners) & game.state.out


@given(amart_games, seeds)
def test_all_105_cards_are_accounted_for(game, seed):
    box = Counter(product(FOODS, [*range(1, 11), -2, -3, -4, -5, "x2"]))
    assert box.total() == 105
    for _ in moments(game, seed):
        places = [*game.state.piles.values(), *game.state.stacks, game.state.discards, game.state.boxed]
        assert Counter((card.food, card.face) for place in places for card in place) == box
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}


@given(games, seeds)
def test_undo_walks_back_through_the_same_states_and_cannot_change_the_rolls(game, seed):
    states = [game.state, *(game.state for _ in moments(game, seed))]
    for state in reversed(states[:-1]):
        game.undo()
        assert game.state == state
    assert [game.state for _ in moments(game, seed)] == states[1:]


@given(games, seeds, st.integers(0, 60))
def test_a_saved_game_opens_the_same_and_plays_on_the_same(game, seed, length):
    for _ in zip(range(length), moments(game, seed), strict=False):
        pass
    opened = type(game).from_json(game.to_json())
    assert (opened.state, opened.events, opened.to_json()) == (game.state, game.events, game.to_json())
    if not game.is_over:
        assert [opened.state for _ in moments(opened, 1)] == [game.state for _ in moments(game, 1)]


@settings(max_examples=8)
@given(marrakech_games, seeds)
def test_lay_accepts_exactly_the_legal_rugs_and_regions_match_a_plain_flood(game, seed):
    def touch(one, other):
        return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1]) - int(other[1])) == 1

    pairs = [(one, other) for one in SQUARES for other in SQUARES if touch(one, other)]
    for _ in moments(game, seed):
        if game.phase != "lay":
            continue
        board, stand = game.board, game.assam[0]
        accepted = set()
        for pair in pairs:
            try:
                game.lay(*pair)
            except IllegalMove:
                continue
            game.undo()
            accepted.add(frozenset(pair))
        assert accepted == {frozenset(pair) for pair in board.legal_rugs(stand)}

        names = board.to_text().split()
        colour = {square: names[(int(square[1]) - 1) * 7 + ord(square[0]) - 65][0] for square in SQUARES}
        region = set() if colour[stand] == "." else {stand}
        while more := {b for a, b in pairs if a in region and colour[a] == colour[b]} - region:
            region |= more
        assert board.region(stand) == region
