"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "halves-as-wholes": (_("Counted halves as wholes"), _("Cut out two halves, and fit them into one square.")),
        "halves-left-out": (_("Left the halves out"), _("Colour only what was counted, and look at what is left.")),
        "moved-changes-area": (
            _("Thought that moving a piece changes the area"),
            _("Cut and move a real piece of paper. Ask whether any paper came or went."),
        ),
    }
