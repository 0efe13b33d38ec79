"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "counted-rugs": (_("Counted rugs, not squares"), _("Put a counter on each square, then count the counters.")),
        "counted-covered": (
            _("Counted covered squares"),
            _("Lay two paper rugs across each other, and touch only what shows."),
        ),
        "joined-corners": (
            _("Joined squares at a corner"),
            _("Slide a counter. It can cross an edge, but not a point."),
        ),
        "neighbours-only": (_("Stopped at the nearest squares"), _("Ask each counted square: who is next to you?")),
        "whole-colour": (_("Took every square, joined or not"), _("Draw a fence round the region before counting.")),
        "counted-squares": (_("Counted squares, not regions"), _("Ring each region, then count the rings.")),
        "row-left-out": (_("Left a row out"), _("Write each row's count beside it, then add.")),
    }
