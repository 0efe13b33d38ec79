"""A bar for each week: the share of questions that were right at the first try."""

from collections.abc import Mapping
from datetime import date

from babel.dates import format_skeleton

from kit.locales import _, resolve
from kit.pictures.picture import Picture
from kit.pictures.shapes import INK, TEAL, Path, Shape, Text, box, breadth, polyline

_WIDTH, _HEIGHT, _GROUND, _FULL = 640, 210, 150, 116
_WEEKS_SHOWN = 8
_SOFT = "#665a6b"


def weekly(scores: Mapping[date, tuple[int, int]]) -> Picture:
    """By Monday, so many right of so many asked. The latest weeks are shown."""
    weeks = sorted(scores)[-_WEEKS_SHOWN:]
    room = _WIDTH / max(len(weeks), 4)
    shapes: list[Shape] = []
    words = []
    for place, week in enumerate(weeks):
        x, day = room * (place + 0.5), format_skeleton("MMMd", week, locale=resolve().replace("-", "_"))
        right, asked = scores[week]
        height = round(_FULL * right / asked, 1)
        shapes += [
            Path(box(x - 28, _GROUND - _FULL, 56, _FULL), "#eadfca"),
            Path(box(x - 28, _GROUND - height, 56, height), TEAL),
            Text(x, _GROUND - _FULL - 17, f"{round(100 * right / asked)}%", 26, INK),
            Text(x, _GROUND + 20, day, min(24, (room - 6) / breadth(day)), INK),
            Text(x, _GROUND + 47, f"{right}/{asked}", 21, _SOFT),
        ]
        words.append(_("Week of {day}: {right} of {asked}.").format(day=day, right=right, asked=asked))
    shapes.append(Path(polyline([(2, _GROUND), (_WIDTH - 2, _GROUND)]), stroke=INK, width=2))
    return Picture(_WIDTH, _HEIGHT, tuple(shapes), description=" ".join(words))
