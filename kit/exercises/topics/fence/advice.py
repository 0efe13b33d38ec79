"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "area-for-fence": (
            _("Gave the area for the perimeter"),
            _("Lay string round it and counters inside. Which is asked for?"),
        ),
        "inner-edges": (_("Counted edges inside the region"), _("Ask whether a sheep would need a fence there.")),
        "border-squares": (
            _("Counted border squares, not edges"),
            _("Put a matchstick on each outside edge. A corner square needs two."),
        ),
        "two-sides-only": (_("Added two sides only"), _("Walk a finger all the way round, and label all four sides.")),
    }
