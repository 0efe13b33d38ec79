"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "plus-two": (_("Added 2 instead of doubling"), _("Lay the total out in counters, then lay the same again.")),
        "doubled-once": (_("Doubled only once"), _("Turn over one Double for each doubling.")),
        "times-six": (_("Took three Doubles for × 6"), _("Fold a sheet three times, and count its parts.")),
        "doubled-midway": (_("Doubled before the end"), _("Put Doubles to one side until the other cards are added.")),
        "brackets-left-out": (
            _("Left the brackets out"),
            _("Ring all that is doubled, then turn the ring into brackets."),
        ),
        "doubled-too-often": (_("Doubled too many times"), _("Write × 2, × 4, × 8 under each doubling in turn.")),
    }
