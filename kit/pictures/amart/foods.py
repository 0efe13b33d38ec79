"""The seven foods, each drawn within 50 units of the origin, and their names."""

from kit.games.amart.cards import Food
from kit.pictures.drawing.shapes import INK, Circle, Path, Shapes, box, dots

_LEAF = "#3f9b4b"

FOODS: dict[Food, Shapes] = {
    Food.STRAWBERRY: (
        Path(
            "M0 46 C-22 38 -42 8 -38 -12 C-35 -30 -14 -32 0 -27 C14 -32 35 -30 38 -12 C42 8 22 38 0 46 Z",
            "#ee3f4d",
            INK,
        ),
        dots([(-22, -4), (0, -2), (22, -4), (-12, 13), (12, 13), (0, 29)], "#ffe9a8", 6),
        Path("M0 -22 L-15 -14 L-14 -25 L-29 -29 L-12 -36 L0 -47 L12 -36 L29 -29 L14 -25 L15 -14 Z", _LEAF, INK),
    ),
    Food.BANANA: (
        Path(
            "M25 -44 L37 -43 L36 -30 C54 12 18 50 -26 40 C-38 37 -46 28 -46 18 C-10 22 18 8 24 -30 Z",
            "#ffdf3d",
            INK,
        ),
        Path("M30 -18 C30 14 2 32 -32 28", stroke="#d9a414"),
        Path("M25 -44 L37 -43 L36 -33 L24 -33 Z", "#7a4b26", INK),
    ),
    Food.BREAD: (
        Path(
            "M-44 22 C-52 -10 -30 -30 0 -30 C30 -30 52 -10 44 22 Q42 31 33 31 L-33 31 Q-42 31 -44 22 Z",
            "#d68c45",
            INK,
        ),
        Path("M-17 -17 Q-25 -9 -25 3 M4 -19 Q-4 -10 -4 3 M25 -15 Q17 -8 17 3", stroke="#ffe9c2", width=8),
    ),
    Food.ICE_CREAM: (
        Path("M-23 -2 L0 48 L23 -2 Z", "#eab567", INK),
        Path("M-13 8 L8 26 M13 8 L-8 26", stroke="#a96f27", width=3),
        Path(
            "M-26 -14 C-30 -56 30 -56 26 -14 C38 -6 26 8 14 2 Q0 12 -14 2 C-26 8 -38 -6 -26 -14 Z",
            "#ffa9cf",
            INK,
        ),
        Path("M-14 -22 Q-13 -32 -4 -35", stroke="#ffffff", width=5),
    ),
    Food.DRINK: (
        Path("M3 -24 L8 -42 L26 -46", stroke=INK, width=11),
        Path("M3 -24 L8 -42 L26 -46", stroke="#ff6b6b", width=5),
        Path("M-26 -16 L-19 46 L19 46 L26 -16 Z", "#3aa5f0", INK),
        Path(box(-31, -26, 62, 12, 5), "#ffffff", INK),
        Circle(0, 14, 11, "#ffffff"),
    ),
    Food.APPLE: (
        Path(
            "M0 -22 C-30 -38 -48 -12 -38 16 C-30 40 -14 48 0 41 C14 48 30 40 38 16 C48 -12 30 -38 0 -22 Z",
            "#93d13f",
            INK,
        ),
        Path("M0 -20 Q0 -34 -7 -44", stroke=INK, width=6),
        Path("M3 -32 Q10 -50 29 -45 Q23 -28 3 -32 Z", _LEAF, INK, 3),
        Path("M-27 2 Q-28 -12 -17 -15", stroke="#eaffc9", width=6),
    ),
    Food.CHEESE: (
        Path("M-45 -4 L16 -36 Q42 -28 45 -8 Z", "#ffe08a", INK),
        Path("M-45 -4 L45 -8 L45 32 L-45 36 Z", "#ffb428", INK),
        Circle(-23, 17, 9, "#d97f0a"),
        dots([(4, 6), (8, 24), (29, 12), (14, -20)], "#d97f0a", 11),
    ),
}
