"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "started-from-claim": (_("Started from the claim"), _("Ask what is really in the basket.")),
        "penalty-not-doubled": (
            _("Did not double the penalty"),
            _("Lay out two copies of the receipt, and count the penalties."),
        ),
        "bonus-doubled": (_("Doubled the bonus"), _("Hand over the bonus only after the doubling is done.")),
        "bonus-left-out": (_("Left the bonus out"), _("Tick off each line of the receipt as it is used.")),
    }
