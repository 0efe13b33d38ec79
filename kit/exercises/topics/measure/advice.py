"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "length-unit-for-area": (
            _("Gave an area in cm or m"),
            _("Hold up a 1 cm strip and a 1 cm square. Which did you count?"),
        ),
        "square-unit-for-length": (
            _("Gave a length in cm² or m²"),
            _("Ask whether it would be measured with string or with tiles."),
        ),
        "multiplied-all": (
            _("Multiplied every number shown"),
            _("Draw the cut first. Then ring the two sides of each rectangle."),
        ),
        "bigger-unit-more": (
            _("Thought that a bigger unit gives a bigger count"),
            _("Cover one book with stamps, then with cards, and compare the counts."),
        ),
        "side-for-square": (
            _("Changed the unit in one direction only"),
            _("Fill one big square with small ones, and count them all."),
        ),
    }
