"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "gave-total": (
            _("Gave the total, not the missing part"),
            _("Put their answer back into the question, and add up together."),
        ),
        "card-used-twice": (_("Used a number twice"), _("Move each card away once it is in a ten.")),
    }
