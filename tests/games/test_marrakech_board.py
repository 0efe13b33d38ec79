import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.core.errors import MalformedInput
from kit.games import marrakech
from kit.games.marrakech import Board

TEXT = """\
.  .  .  .  .  .  .
.  y1 y1 .  .  .  .
.  .  y2 r1 r1 .  .
.  .  y2 y3 .  .  .
.  .  .  b1 y4 y4 .
.  .  .  b1 .  .  .
.  .  .  .  .  .  ."""
SQUARES = [column + row for column in "ABCDEFG" for row in "1234567"]


def test_a_region_joins_by_edges_and_not_by_corners():
    board = Board.from_text(TEXT)
    assert {str(square) for square in board.region("C3")} == {"B2", "C2", "C3", "C4", "D4"}
    assert board.region("E5") == {"E5", "F5"}
    assert board.region("A1") == set()


def test_text_goes_there_and_back():
    assert Board.from_text(TEXT).to_text() == TEXT


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n") + "\r\n\r\n",
        TEXT.upper(),
        "\n".join("\t".join(line.split()) for line in TEXT.splitlines()),
        "\n\n".join(";".join(f'"{name}"' for name in line.split()) + ";;" for line in TEXT.splitlines()),
        "  A B C D E F G\n" + "\n".join(f"{n} {line}" for n, line in enumerate(TEXT.splitlines(), 1)),
        f"sep=,\nLesson 3, a board\n```\n{TEXT}\n```",
        "# my board\n" + TEXT.replace("y1", "ｙ１").replace(" ", "\u00a0"),
    ],
)
def test_a_board_as_people_save_it_reads_like_a_clean_one(text):
    assert Board.from_text(text).to_text() == TEXT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "this one has 0"),
        (TEXT + "\n. . . . . . .", "this one has 8"),
        ("B A C D E F G\n" + TEXT, "this one has 8"),
        (TEXT.replace("y3 .", "y3"), "row 4 has 6"),
        (TEXT.replace("y3", "g3"), "D4 holds “g3”"),
        (TEXT.replace("y3", "y1"), "y1 is on B2, C2, D4"),
        (TEXT.replace("y4 y4", "y3 y4"), "y3 is on D4, E5"),
        ("." * 30_000, "longer than"),
        (None, "Text is needed"),
    ],
)
def test_a_malformed_board_names_its_fault(text, cause):
    with pytest.raises(MalformedInput, match=cause):
        Board.from_text(text)


@given(st.integers(0, len(TEXT)), st.integers(0, 4), st.text(max_size=4))
def test_a_damaged_board_is_read_or_refused(at, cut, typed):
    try:
        board = Board.from_text(TEXT[:at] + typed + TEXT[at + cut :])
    except MalformedInput:
        return
    assert Board.from_text(board.to_text()) == board


@pytest.mark.parametrize(("assam", "count"), [("D4", 12), ("A1", 4), ("D1", 7), ("B2", 10)])
def test_places_for_a_rug_on_a_bare_board(assam, count):
    rugs = Board().legal_rugs(assam)
    assert len({frozenset(rug) for rug in rugs}) == len(rugs) == count


def test_a_rug_may_cover_two_halves_but_not_one_whole_rug():
    rugs = {frozenset(rug) for rug in Board.from_text(TEXT).legal_rugs("D4")}
    assert not rugs & {frozenset(pair) for pair in [("C3", "C4"), ("D3", "E3"), ("D5", "D6")]}
    assert {"C3", "D3"} in rugs
    assert len(rugs) == 9


@pytest.mark.parametrize(
    ("start", "facing", "steps", "end"),
    [
        ("D4", "N", 4, ("C1", "S")),
        ("G2", "N", 3, ("F1", "W")),
        ("G1", "N", 1, ("G1", "W")),
        ("G1", "E", 1, ("G1", "S")),
        ("A7", "S", 1, ("A7", "E")),
        ("A7", "W", 1, ("A7", "N")),
        ("d4", "e", 0, ("D4", "E")),
    ],
)
def test_walks(start, facing, steps, end):
    assert tuple(map(str, marrakech.walk(start, facing, steps))) == end


@pytest.mark.parametrize(
    ("out", "back", "pairs"),
    [
        ("N", "S", "A1 B1 C1 D1 E1 F1"),
        ("S", "N", "B7 C7 D7 E7 F7 G7"),
        ("W", "E", "A1 A2 A3 A4 A5 A6"),
        ("E", "W", "G2 G3 G4 G5 G6 G7"),
    ],
)
def test_every_arc_runs_both_ways(out, back, pairs):
    squares = pairs.split()
    for index, square in enumerate(squares):
        assert marrakech.walk(square, out, 1) == (squares[index ^ 1], back)


def test_no_two_walks_merge():
    assert len({marrakech.walk(square, facing, 4) for square in SQUARES for facing in "NESW"}) == 49 * 4


@pytest.mark.parametrize("arguments", [("H1", "N", 1), ("D4", "NE", 1), ("D4", "N", -1), (4, "N", 1)])
def test_a_malformed_walk_is_refused(arguments):
    with pytest.raises(MalformedInput):
        marrakech.walk(*arguments)
