"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "one-face-each": (
            _("Gave each number one face"),
            _("Unfold a paper die, and find the numbers that come twice."),
        ),
        "equally-likely": (
            _("Took all numbers as equally likely"),
            _("Roll 30 times and tally. Then look at the six faces."),
        ),
        "counted-faces": (_("Gave a count, not a fraction"), _("Ask: so many faces, out of how many?")),
        "worst-case": (_("Went by the largest outcome"), _("Play the same turn six times, and share out the cost.")),
        "not-shared": (_("Did not share out the sum"), _("Ask how many turns that sum pays for.")),
    }
