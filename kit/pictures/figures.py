"""The people and the hedgehog, each drawn within about 50 units of the origin."""

from kit.locales import _
from kit.pictures.drawing.shapes import GOLD, INK, PAPER, Circle, Path, Shapes, Text, at, box, dots

SEAT_COLOURS = ("#d5342f", "#2469c9", "#f5b81c", "#8547b8", "#25854a")
_SKIN = "#eeb98a"

GUIDE: Shapes = (
    Path("M32 40 L38 -44", stroke=INK),
    Path("M38 -46 L62 -34 L36 -20 Z", "#ee3f4d", INK, 3),
    Path("M-32 46 C-32 2 32 2 32 46 Z", "#ffffff", INK),
    Path("M-16 46 L-14 16 L14 16 L16 46 Z", "#25854a", INK, 3),
    Circle(0, -12, 25, _SKIN, INK),
    Path("M-25 -20 C-24 -50 24 -50 25 -20 L-36 -20 Z", "#25854a", INK),
    dots([(-9, -9), (9, -9)], INK, 6),
    Path("M-8 1 Q0 8 8 1", stroke=INK, width=3),
)

HEDGEHOG: Shapes = (
    Path("M-18 28 L-18 38 M18 28 L18 38", stroke=INK, width=8),
    Path(
        "M-30 30 L-50 22 L-40 12 L-54 -2 L-38 -6 L-44 -26 L-26 -22 L-24 -42 L-8 -29 L2 -45 L12 -27 L28 -35 "
        "L28 -14 L22 30 Z",
        "#855233",
        INK,
    ),
    Path("M-26 8 L-33 2 M-14 -6 L-19 -14 M-12 18 L-19 13 M2 -12 L1 -20", stroke="#dba879"),
    Path("M24 -14 C34 -8 40 6 54 12 C48 28 30 32 10 30 C0 14 8 -8 24 -14 Z", "#ffe0b8", INK),
    dots([(29, 7)], INK, 8),
    Circle(53, 12, 6, INK),
)

ROBOT: Shapes = (
    Path("M0 -24 L0 -40 M-46 0 L-46 16 M46 0 L46 16", stroke=INK, width=8),
    Circle(0, -41, 8, GOLD, INK),
    Path(box(-38, -24, 76, 66, 16), "#cfe0ea", INK, 6),
    dots([(-15, 0), (15, 0)], INK, 14),
    Path("M-14 22 L14 22", stroke=INK, width=6),
)


def seat_name(seat: int) -> str:
    return (_("Red"), _("Blue"), _("Yellow"), _("Purple"), _("Green"))[seat]


def pawn(seat: int) -> Shapes:
    """A player's piece. It has a number, so that nobody has to tell players apart by colour."""
    colour = SEAT_COLOURS[seat]
    body = "M-30 46 C-34 16 -22 -4 0 -4 C22 -4 34 16 30 46 Z"
    return (
        Path(body, stroke=PAPER, width=13),
        Circle(0, -22, 29, PAPER),
        Path(body, colour, INK),
        Circle(0, -22, 23, colour, INK),
        dots([(-9, -25), (9, -25)], PAPER, 13),
        dots([(-8, -25), (8, -25)], INK, 6),
        Path("M-7 -12 Q0 -6 7 -12", stroke=INK, width=3),
        Text(0, 24, str(seat + 1), 36, INK if seat == 2 else PAPER),
    )


_ARROW = "M0 -74 L31 -38 L15 -38 L15 -20 L-15 -20 L-15 -38 L-31 -38 Z"
ASSAM_POINTER: Shapes = (
    Path(_ARROW, stroke=PAPER, width=11),
    Circle(0, 0, 41, PAPER),
    Path(_ARROW, INK, INK),
    Circle(0, 0, 35, "#9fe3dc", INK, 5),
)
ASSAM_FACE: Shapes = (
    Circle(0, 7, 24, _SKIN, INK, 3),
    Path("M-19 -7 L-14 -30 L14 -30 L19 -7 Q0 -13 -19 -7 Z", "#d5342f", INK, 3),
    Path("M2 -30 Q19 -32 21 -17", stroke=GOLD, width=3),
    dots([(-8, 3), (8, 3)], INK, 6),
    Path("M0 11 Q-10 9 -18 15 Q-9 23 0 16 Q9 23 18 15 Q10 9 0 11 Z", INK),
)


def assam(turn: float) -> Shapes:
    """Assam, upright, on a pointer that is `turn` degrees clockwise from north."""
    return at(ASSAM_POINTER, 0, 0, turn=turn), *ASSAM_FACE
