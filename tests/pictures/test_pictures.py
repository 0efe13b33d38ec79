from itertools import pairwise
from math import dist
from xml.etree import ElementTree

import pytest

from kit import exercises
from kit.games import amart, marrakech
from kit.games.marrakech.grid import ARCS
from kit.pictures.amart.counter import sum_text
from kit.pictures.amart.supermarket import Supermarket
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import Text
from kit.pictures.marrakech.market import Market


@pytest.mark.parametrize(
    "thing", [amart.Game(), marrakech.Game(), marrakech.Board(), exercises.make("sum.next")], ids=type
)
def test_things_draw_themselves_in_a_notebook(thing):
    drawing = ElementTree.fromstring(thing._repr_svg_())
    assert drawing.get("aria-label")
    assert len(list(drawing.iter())) > 10


def test_the_picture_of_a_shop_does_not_depend_on_the_cards():
    games = [amart.Game(piles={"apple": [face]}) for face in (3, 9)]
    before = games[0]._repr_svg_()
    for game in games:
        game.roll(1)
    assert before != games[0]._repr_svg_() == games[1]._repr_svg_()


def test_text_in_a_picture_stays_text():
    drawing = ElementTree.fromstring(Picture(9, 9, (Text(0, 0, "<b>&", 9),), description='"><i>').to_svg())
    assert (drawing[0].text, drawing.get("aria-label")) == ("<b>&", '"><i>')


@pytest.mark.parametrize("upright", [False, True])
def test_a_track_of_any_length_is_one_unbroken_path_inside_its_picture(upright):
    for length in range(1, 101):
        shop = Supermarket(amart.Track.from_text("apple\n" * length), upright)
        picture, centres = shop.picture([0, 0]), [shop.centre(position) for position in range(length + 2)]
        assert len(set(centres)) == length + 2
        assert {dist(*pair) for pair in pairwise(centres)} == {100}
        assert all(50 <= x <= picture.width - 50 and 50 <= y <= picture.height - 50 for x, y in centres)


def test_assam_walks_every_arc_without_a_jump_and_ends_as_the_rules_say():
    market, board = Market(), marrakech.Board()
    for before, after in ARCS.items():
        frames = [market.picture(board, before), *market.step(board, before, after)]
        places = [(frame.top[-1].x, frame.top[-1].y) for frame in frames]
        assert max(dist(*pair) for pair in pairwise(places)) <= 50
        assert places[-1] == market.centre(after.square)
        assert frames[-1].top[-1].shapes[0].turn % 360 == 90 * after.facing.quarters


def test_sums_are_written_as_in_school():
    assert sum_text([-3, 5, -2, 0]) == "−3 + 5 − 2 + 0"
