"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "added-sides": (_("Added the sides"), _("Colour the rectangle row by row, and count in rows.")),
        "fence-for-area": (
            _("Gave the perimeter for the area"),
            _("Lay string round it and counters inside. Which is asked for?"),
        ),
        "whole-rectangle": (_("Counted the empty part too"), _("Point to the bare corner, then take it away.")),
        "overlap-twice": (
            _("Counted the overlap twice"),
            _("Use two colours, and look at the squares that have both."),
        ),
    }
