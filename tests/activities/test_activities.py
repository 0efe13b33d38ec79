import re

import pytest

from kit.activities.balance import hidden_pairs
from kit.activities.basket import jumping_cards, never_below_zero, reach_exactly
from kit.activities.checkout import score_two_ways
from kit.activities.coins import every_payment
from kit.activities.dice import rolling
from kit.activities.fences import longest_and_shortest
from kit.activities.rectangles import every_rectangle
from kit.activities.regions import most_regions, spreading_fine
from kit.activities.stacks import robbing
from kit.activities.steering import fewest_turns
from kit.activities.tens import most_tens
from tests.activities.tapping import lay, ways
from tests.stand_in import StandIn


def test_cards_go_in_and_come_out():
    page = StandIn(jumping_cards([3, 8, 5]))
    assert page.press("Card 8", "Card 5", "Card 3").text_in("feedback") == "13 + 3 = 16"
    assert page.press("Take out 5").text_in("feedback") == "8 + 3 = 11"


def test_every_way_to_the_goal_counts_once_in_any_order():
    page = StandIn(reach_exactly(10, [2, 3, 5, 7, 9]))
    assert "12 is too far" in page.press("Card 9", "Card 3").text
    assert "Card 2" not in page.controls
    assert ways(page.press("Card 9", "Card 7")) == 1
    assert "found this way before" in page.press("Empty the basket", "Card 7", "Card 3").text
    assert "every way" in page.press("Card 7", "Card 2", "Card 5").text


def test_one_rug_joins_two_regions_that_met_at_a_corner():
    page = StandIn(spreading_fine("r1 r1 . . . . .\n. . r2 r2 . . .\n" + ". . . . . . .\n" * 5))
    assert page.press("Stop on A1").text_in("feedback") == "2 squares, so the fine is 2 dirhams."
    assert lay(page.press("Lay a rug"), "B2-B3").text_in("feedback") == "6 squares, so the fine is 6 dirhams."
    assert page.press("Lift a rug", "Stop on B2").text_in("feedback") == "No rug here, so no fine."


def test_every_star_of_the_regions_challenge_can_be_won():
    page = StandIn(most_regions(6))
    boards = [
        "A1-B1 A2-B2 A3-B3 A4-B4 A5-B5 C1-D1",
        "A1-B1 A2-B2 A3-B3 A4-B4 A5-B5 D1-E1",
        "A1-B1 A2-B2 A3-B3 A4-B4 D3-E3 D1-E1",
        "A1-B1 A2-B2 A3-B3 D5-E5 D3-E3 D1-E1",
        "A1-B1 A2-B2 A4-B4 D5-E5 D3-E3 D1-E1",
        "A1-B1 C2-C3 D1-E1 A3-A4 E3-E4 B5-C5",
    ]
    for count, rugs in enumerate(boards, start=1):
        assert f"{count} region" in lay(page, rugs).text_in("feedback")
        assert ("That is the most" in page.text) == (count == 6)
        assert len(page.of_class("to-do")) == 3 - (count > 1) - (count == 6)
        page.press("Start again")


def test_a_greedy_ten_is_a_dead_end_and_the_best_is_praised():
    page = StandIn(most_tens([1, 2, 7, 8, 9]))
    assert "1 ten, and no more fit" in page.press("Card 1", "Card 2", "Card 7").text
    assert "2 tens is the most" in page.press("Start again", "Card 1", "Card 9", "Card 2", "Card 8").text


def test_dropping_below_zero_stops_the_basket():
    page = StandIn(never_below_zero([3, -2]))
    assert "You dropped to −2" in page.press("Card −2").text
    assert "Card 3" not in page.controls
    assert "every way" in page.press("Card −2", "Card 3", "Card −2").text


def test_all_five_hidden_pairs():
    page = StandIn(hidden_pairs([4], 11))
    for pair in ("1 6", "6 1", "2 5", "3 4", "9 −2", "10 −3"):
        assert "every way" not in page.text
        page.press(*(f"Card {card}" for card in pair.split()))
    assert "every way" in page.text
    assert ways(page) == 5


def test_all_four_ways_to_pay_thirteen():
    page = StandIn(every_payment(13))
    for fives, ones in ((0, 13), (1, 8), (2, 3), (3, 0)):
        assert "every way" not in page.text
        page.press(*["Start again"] * bool(fives), *["Pay a 5"] * fives, *["Pay a 1"] * ones)
    assert page.text_in("feedback") == "You get 2 back. You have found every way!"
    assert "take a coin back" in page.press("Pay a 1").text


def test_a_turned_rectangle_is_no_new_one():
    page = StandIn(every_rectangle(12))
    assert "You need 12" in page.press("Check").text
    assert "no new rectangle" in page.press("4 across, 3 down", "Check", "3 across, 4 down", "Check").text
    assert "every way" in page.press("12 across, 1 down", "Check", "2 across, 6 down", "Check").text


def test_the_shortest_fence_for_eight_and_squares_that_are_not_joined():
    page = StandIn(longest_and_shortest(8))
    page.press(*(f"{across} across, {down} down" for across in (1, 2, 3, 4) for down in (1, 2)))
    assert "That is the shortest fence!" in page.text
    assert "one piece" in page.press("1 across, 1 down", "7 across, 5 down").text
    assert ways(page) == 1


def test_a_score_has_to_be_written_from_its_receipt():
    page = StandIn(score_two_ways([38, "x2"], 40))
    assert "That makes 61" in page.press("Check", answer="2×38−15").text
    assert "make it from your cards" in page.press("Check", answer="45+1").text
    assert "without brackets" in page.press("Check", answer="2(38-15)").text
    assert "Both ways!" in page.press("Check", answer="76-30").text


def test_brackets_are_judged_as_they_are_seen_and_listed_as_they_were_typed():
    page = StandIn(score_two_ways([10, 9, 8, 7, 4, "x2", "x2"], 39)).press("Check", answer="4×(38−10)")
    page.press("Check", answer="(4×38)−(4×10)")
    assert page.text_in("feedback").startswith("That makes 112, but those brackets change nothing.")
    assert page.text_in("say") == "Now write it without brackets."
    assert "(4 × 38) − (4 × 10) = 112" in page.text_in("found")
    assert "4 × 38 − 4 × 10 is not equal to 111" in page.press("Check", answer="4×38−4×10=111").text
    assert "Both ways!" in page.press("Check", answer="4×(38−10) = 4×38−4×10 = 112").text
    assert ways(page) == 3


def test_brackets_that_change_nothing_are_neither_way():
    page = StandIn(score_two_ways([38, "x2", "x2"], 39))
    for typed in ("(152−40)", "(4×38)−(4×10)", "152−40"):
        assert "a number times a bracket" in page.press("Check", answer=typed).text_in("say")
    assert "Both ways!" in page.press("Check", answer="(38−10)×2×2").text


def test_a_lead_that_is_missed_names_who_has_it():
    page = StandIn(robbing([[5], [1, 4], [6, 3], [3, 3]], thefts=1))
    assert "Yellow has 9 too. A tie" in page.press("Blue").text
    assert "Yellow is ahead, with 9" in page.press("Start again", "Purple").text
    assert "You lead!" in page.press("Start again", "Yellow").text


def test_walking_over_the_star_is_not_reaching_it():
    page = StandIn(fewest_turns("D2"))
    assert "has to stop on it" in page.press("Walk 3").text
    assert "1 move is the fewest" in page.press("Start again", "Walk 2").text


def test_many_rolls_settle_near_the_exact_chances():
    page = StandIn(rolling(seed=1)).press(*["Roll 1000"] * 6)
    counts = re.search(r"came up (.*) times", page.of_class("canvas")[0][1]["aria-label"])[1].split(", ")
    assert [round(int(count) / 1000) for count in counts] == [1, 2, 2, 1]


@pytest.mark.parametrize(
    ("challenge", "cause"),
    [
        (lambda: reach_exactly(30, [1, 2]), "can't make 30"),
        (lambda: most_tens([9, 9]), "can't make 10"),
        (lambda: never_below_zero([1, -5]), "below 0 in any order"),
        (lambda: hidden_pairs([1], 40), "can't make 40"),
        (lambda: robbing([[1], [10, 10, -5]], thefts=1), "No thefts"),
        (lambda: jumping_cards([2, 40]), "from -5 to 10, not “40”"),
    ],
)
def test_a_challenge_that_cannot_be_met_is_refused(challenge, cause):
    with pytest.raises(ValueError, match=cause):
        challenge()
