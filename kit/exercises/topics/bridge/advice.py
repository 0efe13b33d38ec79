"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "left-out-bridge": (_("Forgot the new rug's squares"), _("Lay the rug first, then count the region afresh.")),
        "one-side-only": (_("Joined one side only"), _("Look all round the new rug, edge by edge.")),
        "loop-splits": (_("Thought that one cut splits a loop"), _("Cut a loop of string once, and hold it up.")),
        "counted-dots": (_("Counted dots, not pieces"), _("Colour linked dots alike, then count the colours.")),
        "still-joined": (
            _("Missed that it splits"),
            _("Put a finger on the dot, and try to travel between its neighbours."),
        ),
    }
