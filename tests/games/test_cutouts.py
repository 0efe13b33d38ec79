"""Shapes with half squares, and covering a patch with rugs."""

from hypothesis import given
from hypothesis import strategies as st

from kit.games.marrakech.cutout import WHOLE, Cutout
from kit.games.marrakech.tiling import most_rugs

cells = st.tuples(st.integers(0, 3), st.integers(0, 3))
cutouts = st.dictionaries(cells, st.integers(0, WHOLE), min_size=1).map(Cutout)


@given(cutouts)
def test_the_area_is_what_the_outline_encloses(shape):
    assert 2 * shape.area == sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in shape.outline)


@given(cutouts, st.integers(0, 3))
def test_turning_and_flipping_keep_the_form_and_the_joins(shape, turns):
    for other in (shape.turned(turns), shape.flipped().shifted(2, 5)):
        assert (other.form, other.is_joined, other.area) == (shape.form, shape.is_joined, shape.area)


@given(cutouts)
def test_a_piece_fits_back_where_it_was_cut_from(piece):
    whole = Cutout({(x, y): WHOLE for x in range(4) for y in range(4)})
    assert not (whole - piece).overlaps(piece)
    assert (whole - piece) | piece == whole


def most_by_trying(patch):
    if not patch:
        return 0
    x, y = first = min(patch)
    laid = (1 + most_by_trying(patch - {first, other}) for other in patch & {(x + 1, y), (x, y + 1)})
    return max([most_by_trying(patch - {first}), *laid])


@given(st.frozensets(cells, max_size=12))
def test_no_search_fits_more_rugs(patch):
    rugs = most_rugs(patch)
    assert all(abs(x1 - x2) + abs(y1 - y2) == 1 for (x1, y1), (x2, y2) in rugs)
    assert len(patch & {cell for rug in rugs for cell in rug}) == 2 * len(rugs) == 2 * most_by_trying(patch)
