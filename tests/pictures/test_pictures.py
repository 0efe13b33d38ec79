from itertools import pairwise
from math import dist
from xml.etree import ElementTree

import pytest

from kit import exercises
from kit.games import amart, marrakech
from kit.games.marrakech.grid import ARCS
from kit.pictures.amart.counter import sum_text
from kit.pictures.amart.moves import theft
from kit.pictures.amart.supermarket import Supermarket
from kit.pictures.drawing.picture import Picture
from kit.pictures.drawing.shapes import Text
from kit.pictures.marrakech.market import Market
from kit.pictures.marrakech.moves import walking
from kit.pictures.moves import tumbling
from kit.pictures.tokens import die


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
        pointer = walking(market, board, (before, after)).sprites[0].keyframes
        assert round(max(dist(one.point, other.point) for one, other in pairwise(pointer)), 6) <= 50
        assert max(abs(one.turn - other.turn) for one, other in pairwise(pointer)) < 90
        assert (pointer[-1].point, round(pointer[-1].turn) % 360) == (
            market.centre(after.square),
            90 * after.facing.quarters,
        )


@pytest.mark.parametrize("value", range(1, 7))
def test_a_tumbling_die_shows_one_face_at_a_time_and_rests_on_its_roll(value):
    faces = tumbling(Market().picture(marrakech.Board()), value).sprites
    assert [face.keyframes[-1].opacity for face in faces] == [0, 0, 0, 1]
    assert all(one.keyframes[-1].ms == other.keyframes[0].ms for one, other in pairwise(faces))
    assert (faces[-1].shapes[0].shapes, faces[-1].keyframes[-1].turn) == (die(value), 0)


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize("length", [1, 7, 40, 100])
def test_the_thiefs_close_up_fits_any_shop(length, upright):
    ground = Supermarket(amart.Track.from_text("apple\n" * length), upright).picture([0, 0])
    panel = theft(ground, 0, 1).sprites[0]
    width, height = (side * panel.keyframes[-1].scale for side in panel.size)
    assert (width <= ground.width, height <= ground.height) == (True, True)


def test_sums_are_written_as_in_school():
    assert sum_text([-3, 5, -2, 0]) == "−3 + 5 − 2 + 0"
