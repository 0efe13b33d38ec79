from kit.activities.basket import jumping_cards, reach_exactly
from kit.activities.regions import most_regions, spreading_fine
from tests.stand_in import StandIn


def lay(page, rugs):
    for first, second in (rug.split("-") for rug in rugs.split()):
        page.press(f"Start on {first}", f"Lay on {first} and {second}")
    return page


def test_cards_go_in_and_come_out():
    page = StandIn(jumping_cards([3, 8, 5]))
    assert page.press("Card 8", "Card 5", "Card 3").text_in("feedback") == "13 + 3 = 16"
    assert page.press("Take out 5").text_in("feedback") == "8 + 3 = 11"


def test_every_way_to_the_goal_counts_once_in_any_order():
    page = StandIn(reach_exactly(10, [2, 3, 5, 7, 9]))
    assert "12 is too far" in page.press("Card 9", "Card 3").text
    assert "Card 2" not in page.controls
    assert "You found 1 way" in page.press("Card 9", "Card 7").text
    assert "found these cards before" in page.press("Empty the basket", "Card 7", "Card 3").text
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
        assert len(page.of_class("to-do")) == 6 - count
        page.press("Start again")
