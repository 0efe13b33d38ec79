"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "counted-coins": (_("Counted coins, not their worth"), _("Swap each 5 for five 1s, and count again.")),
        "fine-left-out": (_("Did not take the price off"), _("Act it out, with one child as the seller.")),
        "left-out-rugs": (
            _("Left the squares out of the score"),
            _("Put a counter on each square, and add them to the coins."),
        ),
    }
