"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "lost-carry": (
            _("Lost the carried ten"),
            _("Jump to the next ten first. Ask whether adding can make a total smaller."),
        ),
        "off-by-one": (
            _("Out by one when counting on"),
            _("Walk it on a floor line. The first step lands on the next number."),
        ),
        "last-card-left-out": (_("Left a number out"), _("Have each card turned over as it is added.")),
        "whole-after-ten": (
            _("Did not cut the number at the ten"),
            _("Break a tower of cubes: one part fills the ten, and only the rest goes on."),
        ),
    }
