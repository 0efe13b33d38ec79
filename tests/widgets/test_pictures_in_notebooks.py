"""What a notebook shows with no kernel, and what a student draws."""

import re
from random import Random
from xml.etree import ElementTree

import pytest
import sympy
from hypothesis import given
from hypothesis import strategies as st

import kit
from kit import exercises
from kit.activities.arrays import lining_up
from kit.activities.carpets import changing_unit
from kit.activities.coins import paying_fines
from kit.activities.covering import covering
from kit.activities.dice import rolling
from kit.activities.fences import painting
from kit.activities.rectangles import stretching
from kit.activities.steering import steer_assam
from kit.activities.stories import building_bars
from kit.games import amart, marrakech
from tests.activities.test_checks import flood_fill, forgetful
from tests.screens.playing import prompt, step
from tests.stand_in import StandIn

BOARD = "r1 r1 . . . . .\n. b1 r2 r2 . . .\n. b1 . . . . .\n" + ". . . . . . .\n" * 4


def still(widget):
    return widget._repr_mimebundle_()[0]["image/svg+xml"]


def words_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_the_still_of_a_game_never_has_a_card_even_while_one_is_face_up():
    game = amart.Game(2, seed=1, track="apple\n" * 8, piles={"apple": [71, 72, 73]}, stacks=[[74], [75]])
    page, chance, was_face_up = StandIn(kit.play_amart(game=game, maths=True)), Random(1), False
    while game.phase != "claim":
        step(page, chance)
        was_face_up |= bool(re.search(r"pick up 71|card: 71", str(page.views[-1])))
        assert not {"71", "72", "73", "74", "75"} & set(re.findall(r"\d+", " ".join(words_in(still(page.widget)))))
    assert was_face_up


def test_the_still_of_a_question_has_its_words_as_text_and_not_its_answer():
    question = exercises.question("What is <b>7</b> & " + "a great many more words " * 5 + "?", 4321, cards=[7])
    svg = still(kit.ask(question))
    assert " ".join(words_in(svg)).startswith(question.prompt)
    assert "4321" not in svg


def test_receipts_hands_and_fines_show_themselves():
    game = marrakech.Game(3, 1, board=BOARD, assam=("B4", "N"))
    game.turn("straight")
    _walked, paid = game.roll(1)
    assert paid._repr_svg_() == game.board.fine("B3")._repr_svg_()
    assert (paid.amount, words_in(paid._repr_svg_())[0], game.board.fine("G7").amount) == (2, "The fine is 2.", 0)
    shop = amart.Game(2, stacks=[[7, -3, "x2"], []])
    for hand in (shop.stack(0), amart.Hand([7, -3, "x2"]), kit.edit_hand([7, -3, "x2"]).value):
        assert "The cards are 7, −3, ×2." in hand._repr_svg_()
    assert "There are no cards." in shop.stack(1)._repr_svg_()
    assert "57" in words_in(amart.checkout([10, 9, -3, "x2"], 16, finished=True)._repr_svg_())


def test_a_receipts_calculation_is_typeset_as_written_and_can_be_expanded_and_solved():
    receipt, x = amart.checkout([10, 9, 10, 9, "x2", "x2"], 40, finished=True), sympy.Symbol("x")
    assert sympy.latex(receipt.expression()) == r"4 \left(38 - 15\right) + 5"
    assert sympy.expand(receipt.expression(x)) == 4 * x - 55
    assert sympy.solve(sympy.Eq(receipt.expression(x), receipt.score), x) == [38]
    with pytest.raises(ValueError, match="SymPy symbol"):
        receipt.expression("__import__('os')")


@given(st.lists(st.sampled_from([*range(-5, 11), "x2"]), max_size=6), st.integers(-9, 30), st.booleans())
def test_any_receipts_expression_comes_to_its_score(cards, claimed, finished):
    receipt = amart.checkout(cards, claimed, finished)
    assert receipt.expression().doit() == sympy.expand(receipt.expression()) == receipt.score


def test_a_student_marks_squares_and_writes_in_them():
    drawn = kit.draw_board(BOARD, {"a1", "B1"}, {"A1": 41, "G7": "<b>"})._repr_svg_()
    assert words_in(drawn)[-2:] == ["41", "<b>"]
    assert "Marked: A1, B1." in drawn
    for wrong, cause in (
        ({"marked": ["Z9"]}, "not a square"),
        ({"numbers": [1]}, "by square"),
        ({"numbers": {"A1": 1 / 3}}, "room"),
    ):
        with pytest.raises(ValueError, match=cause):
            kit.draw_board(**wrong)


def told(function):
    """Its first steps, and its last."""
    page, said = StandIn(steps := kit.watch_fill(function, BOARD, "A1")), []
    for move in (*range(9), steps.max):
        steps.move = move
        said.append(prompt(page))
    return said


def test_a_students_fill_is_watched_in_its_own_order():
    def reversed_fill(board, square):
        return flood_fill(board, square, lambda it: marrakech.neighbours(it)[::-1])

    assert told(flood_fill)[:3] == ["It looks at A1.", "It looks at B1.", "It looks at A2."]
    assert told(reversed_fill)[1:3] == ["It looks at A2.", "It looks at B1."]
    assert told(flood_fill)[-1] == "It returns 2 squares."
    endless = told(forgetful)
    assert (endless[-1], any("again" in it for it in endless)) == ("Your function never finishes here.", True)


def test_activities_take_what_a_curious_student_would_try():
    page = StandIn(rolling([6, 6, 1], seed=1)).press("Roll 1000")
    ones, sixes = re.search(
        r"1, 6 came up (\d+), (\d+) times. Their chances are 1/3, 2/3", str(page.views[-1])
    ).groups()
    assert (int(ones) + int(sixes), 280 < int(ones) < 390) == (1000, True)
    assert "Fine: squares 2 Fence: edges 6" in StandIn(painting({"A1", "A2"})).text
    assert [it for it in StandIn(changing_unit(8, 4)).controls if it.endswith("cm")] == ["1 cm", "2 cm", "4 cm"]
    assert "covered just once" in StandIn(covering(["A1", "B1"])).press("Start on A1", "Lay on A1 and B1").text
    extremes = building_bars([20, 1]), stretching(1, 1), lining_up(10, 10), paying_fines(20, 0, 0), steer_assam("A1")
    assert [StandIn(widget).tap_at_random(30, seed=1) for widget in (*extremes, changing_unit(1, 1))] == [set()] * 6
    for call, cause in ((lambda: rolling([0]), "1 to 6"), (lambda: painting(["A7"]), "A1 to G5")):
        with pytest.raises(ValueError, match=cause):
            call()
