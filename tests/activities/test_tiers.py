"""The challenges' second tiers can be reached, and the claims of their lessons' plans are true."""

import re
from itertools import combinations, product

import pytest

from kit.activities.arrays import every_product
from kit.activities.carpets import cheapest_carpet
from kit.activities.covering import covering, remove_a_square
from kit.activities.cuts import useful_cuts
from kit.activities.dice import trap_board
from kit.activities.halves import cut_and_move, shapes_of_area
from kit.activities.rectangles import every_rectangle
from kit.activities.stories import story_for
from kit.games.marrakech.grid import SQUARES
from tests.activities.tapping import lay, tap, tier, ways
from tests.stand_in import StandIn


def test_just_four_stories_fit_a_subtraction():
    page, fitting = StandIn(story_for(15, 6)), []
    for middle in list(page.controls):
        for place in range(4):
            ending = list(page.press(re.escape(middle)).controls)[place]
            if "15 − 6 = 9!" in page.press(re.escape(ending)).text or "every way" in page.text:
                fitting.append(f"{middle} {ending}")
            page.press("Make another story")
    assert fitting == [
        "Red loses 6. How many has Red now?",
        "Blue has 6. What is the difference?",
        "Blue has 6 fewer. How many has Blue?",
        "That is 6 more than Blue. How many has Blue?",
    ]
    assert (ways(page), tier(page)) == (4, 2)


def test_a_story_that_follows_a_key_word_is_told_what_it_makes():
    page = StandIn(story_for(15, 6)).press("That is 6 fewer than Blue.", r"How many has Blue\?")
    assert (page.text_in("feedback"), tier(page)) == ("That story is 15 + 6. Try another.", 0)


def test_six_kinds_of_card_make_24():
    page, count, face = StandIn(every_product(24)), 2, 5
    assert "That is 2 × 5 = 10. You need 24." in page.press("Check").text
    for wanted in (8, 6, 4, 3, 2, 1):
        assert tier(page) < 2
        page.press(*["How many: more"] * (24 // wanted - count))
        page.press(*[f"On each: {'more' if wanted > face else 'less'}"] * abs(wanted - face), "Check")
        count, face = 24 // wanted, wanted
    assert (ways(page), tier(page)) == (6, 2)


def test_a_cut_counts_once_both_its_parts_are_worked_out():
    page = StandIn(useful_cuts(7, 14))
    assert "7 × 12 is not in your tables" in page.press("Cut here").text
    for cut in (10, 4, 5, 6, 7):
        page.press("The cut", cut=str(cut - 1)).press("Cut here")
        assert "Not yet" in page.press("Check", answer=str(7 + cut)).text
        page.press("Check", answer=str(7 * cut)).press("Check", answer=str(7 * (14 - cut)))
        assert ("You found this way before" in page.text) == (cut == 4)
    assert (ways(page), tier(page)) == (4, 2)


def test_a_moved_piece_keeps_the_area_wherever_it_lies_clear():
    page, said = StandIn(cut_and_move()), set()
    for _turn in range(4):
        for cell in product(range(1, 8), range(1, 6)):
            said.add(tap(page, cell).text_in("feedback").partition(" Move")[0])
        page.press("Turn the piece")
    assert said == {"The pieces overlap.", *(f"Wholes: {6 - n}. Halves: {2 * n}." for n in range(3))}


def test_eight_halves_make_an_area_of_four_but_only_when_joined():
    page = StandIn(shapes_of_area(4))
    assert tier(tap(page, (1, 1), (2, 1), (3, 1), (4, 2))) == 0
    assert tier(tap(page, (4, 2), (4, 1))) == 1
    tap(page.press("Start again", "Bottom right half"), (1, 1))
    tap(page.press("Bottom left half"), (2, 1), (3, 2), (4, 3))
    tap(page.press("Top right half"), (2, 2), (3, 3))
    tap(page.press("Top left half"), (4, 4))
    assert tier(tap(page.press("Bottom right half"), (3, 4))) == 2


def test_the_biggest_carpets_are_not_the_cheapest():
    page = StandIn(cheapest_carpet())
    assert "doesn't fit" in tap(page, (4, 1)).text
    tap(page, (1, 1), (1, 4))
    tap(page.press("Cost: 12 2 m by 3 m"), (4, 1), (4, 4), (6, 4))
    assert ("Cost: 76" in page.text, "It can cost less" in page.text, tier(page)) == (True, True, 1)
    tap(page.press("Cost: 12 3 m by 2 m"), (2, 2), (2, 5), (1, 1), (1, 3), (1, 5))
    assert ("Cost: 72" in page.text, tier(page)) == (True, 2)


@pytest.mark.parametrize(
    ("region", "rugs", "said"),
    [
        ("1", "B1-C1 A2-B2 C2-D2 A3-B3 C3-D3 A4-B4 C4-D4", "covered just once"),
        ("2", "A1-A2 B1-C1 B2-C2 D2-D3 A3-B3 B4-C4", "2 dark, and 0 light"),
        ("3", "A1-B1 C1-C2 A2-A3 B3-C3 B4-C4 D3-D4", "covered just once"),
        ("4", "A1-A2 A3-A4 B2-B3 B4-C4", "2 dark, and 0 light"),
    ],
)
def test_two_regions_can_be_covered_and_two_cannot(region, rugs, said):
    page = lay(StandIn(covering()).press(region, "Chequer it"), rugs)
    assert said in page.text_in("feedback")
    assert not [name for name in page.controls if name.startswith("Start on")]


def test_just_the_squares_of_the_corners_colour_can_be_taken_out():
    page = tap(StandIn(remove_a_square()), (2, 1))
    assert ("stay bare" in page.text, tier(page)) == (True, 0)
    *dark, last = (cell for cell in product(range(1, 8), repeat=2) if sum(cell) % 2 == 0)
    assert "there are more" in tap(page.press("Mark them"), *dark).press("Check").text
    assert ("stay bare" in tap(page, last, (1, 2)).press("Check").text, tier(page)) == (True, 1)
    assert ("25 squares will do" in tap(page, (1, 2)).press("Check").text, tier(page)) == (True, 2)


@pytest.mark.parametrize("area", [36, 48])
def test_five_rectangles_have_these_areas(area):
    page, across, down = StandIn(every_rectangle(area)), 2, 1
    for rows in (side for side in range(6, 0, -1) if area % side == 0):
        page.press(*["Across: more"] * (area // rows - across))
        page.press(*[f"Down: {'more' if rows > down else 'less'}"] * abs(rows - down), "Check")
        across, down = area // rows, rows
    assert (ways(page), tier(page)) == (5, 2)


def test_a_trap_needs_two_rugs():
    page = StandIn(trap_board())
    places = (f"{a}-{b}" for a, b in combinations(SQUARES, 2) if b in a.neighbours and "D4" not in (a, b))
    for place in set(places) - {"B4-C4", "C5-C6", "G4-G5"}:
        assert tier(lay(page, place)) == 0
        page.press("Lift a rug")
    assert tier(lay(page, "C2-D2 C3-C4")) == 2
