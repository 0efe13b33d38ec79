"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "added-factors": (
            _("Added instead of multiplying"),
            _("Lay out the groups in counters. Ask what each number counts."),
        ),
        "table-neighbour": (
            _("Gave a neighbour in the table"),
            _("Build it up from the fact for five groups, on an array."),
        ),
        "group-too-few": (_("Counted one group too few"), _("Raise a finger for each group while counting aloud.")),
    }
