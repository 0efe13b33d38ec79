"""Small pictures of what the games' words mean. Each fills about 200 by 150 units round the origin."""

from kit.games.marrakech.board import Colour
from kit.pictures.drawing.shapes import ALERT, GOLD, INK, PAPER, TEAL, Circle, Path, Shape, Shapes, Text, at, box, dots
from kit.pictures.figures import SEAT_COLOURS, assam, pawn
from kit.pictures.marrakech.rugs import whole_rug
from kit.pictures.tokens import CARD_BACK, arrow, coin

SIZE = (200, 150)
_SAND, _LINES, _GREEN = "#f8e7c5", "#cfae7c", "#1a6b39"


def _card(text: str, tint: str = PAPER) -> Shapes:
    return Path(box(-40, -54, 80, 108, 11), tint, INK), Text(0, 0, text, 48)


def _slip(*lines: Shape) -> Shapes:
    """A receipt, with its torn edge."""
    torn = " ".join(f"L{60 - 15 * tooth} {70 - 10 * (tooth % 2)}" for tooth in range(9))
    return Path(f"M-60 -70 L60 -70 {torn} Z", "#ffffff", INK), *lines


def _points(text: str, colour: str) -> Shapes:
    return _slip(Path("M-42 -48 L42 -48 M-42 -30 L16 -30", stroke=_LINES, width=7), Text(0, 16, text, 54, colour))


_EDGES = tuple(Path(box(-60, top, 96, 17, 6), TEAL, INK) for top in (50, 33, 16))

ASSAM: Shapes = (at(assam(90), -20, 0, 1.5),)
RIVAL: Shapes = (
    at(pawn(0), -66, 26, 0.8),
    Circle(34, 0, 64, GOLD),
    at(pawn(1), 34, 2, 1.1),
)
FINE: Shapes = (
    at(whole_rug(Colour.BLUE), 0, 42, 0.62),
    at(assam(0), -28, 44, 0.5),
    at(pawn(0), -74, -34, 0.6),
    at(coin(1), -26, -36, 0.44),
    at(arrow(90), 22, -36, 0.45),
    at(pawn(1), 74, -34, 0.6),
)
DIRHAM: Shapes = (at(coin(5), -34, -10, 1.2), at(coin(1), 48, 24, 0.95))
ARC: Shapes = (
    Path(box(-96, -72, 192, 144, 12), "#c47a48"),
    Path(f"{box(-80, -4, 80, 72)} {box(0, -4, 80, 72)}", _SAND, _LINES),
    Path("M-40 0 C-40 -74 40 -74 40 0", stroke="#6d3319", width=22),
    Path("M-40 0 C-40 -74 40 -74 40 0", stroke="#fbe8c4", width=14),
    at(assam(0), -40, 38, 0.66),
    at(arrow(180), 40, 26, 0.6),
)
REGION: Shapes = (
    Path(" ".join(box(x, y, 46, 46) for x in (-92, -46, 0, 46) for y in (-69, -23, 23)), _SAND, _LINES, 3),
    Path(
        " ".join(box(x, y, 46, 46) for x, y in ((-46, -69), (-46, -23), (0, -23), (0, 23))), SEAT_COLOURS[0], PAPER, 2
    ),
    Path("M-46 -69 L0 -69 L0 -23 L46 -23 L46 69 L0 69 L0 23 L-46 23 Z", stroke=INK, width=7),
)
STACK: Shapes = tuple(at(CARD_BACK, 22 * place, -10 * place, 0.66, 6 * place) for place in (-1, 0, 1))
TOP_CARD: Shapes = (
    *_EDGES,
    Path("M-60 10 L-38 -46 L58 -46 L36 10 Z", GOLD, INK, 5),
    Text(-1, -18, "?", 44),
    at(arrow(240), 74, -48, 0.5),
)
DOUBLE: Shapes = (
    at(_card("×2", GOLD), -52, 0, 1.05),
    dots([(x, -30) for x in (22, 50, 78)], TEAL, 22),
    Path("M8 -8 L92 -8", stroke=_LINES),
    dots([(x, y) for x in (22, 50, 78) for y in (14, 42)], TEAL, 22),
)
TILL: Shapes = (
    Path("M22 -36 L22 -10", stroke=INK, width=10),
    Path(box(-16, -70, 78, 40, 8), "#17303a", INK),
    Text(23, -50, "25", 32, "#8ff0c0"),
    Path(box(-56, -46, 28, 40), "#ffffff", INK, 3),
    Path("M-74 36 L-62 -14 L62 -14 L74 36 Z", "#e8584f", INK),
    dots([(x, y) for x in (-36, -12, 12, 36) for y in (2, 21)], PAPER, 13),
    Path(box(-84, 36, 168, 34, 8), "#cfe0ea", INK),
    Circle(0, 53, 7, GOLD, INK, 3),
)
RECEIPT: Shapes = _slip(
    Path("M-42 -46 L0 -46 M-42 -16 L-10 -16", stroke=_LINES, width=7),
    Text(32, -46, "8", 28),
    Text(32, -16, "5", 28),
    Path("M-44 6 L44 6", stroke=INK),
    Text(22, 32, "13", 38),
)
PENALTY: Shapes = _points("−5", ALERT)
BONUS: Shapes = _points("+20", _GREEN)
