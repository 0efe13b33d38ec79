"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "wrong-inverse": (
            _("Did it again instead of undoing it"),
            _("Tell the story backwards: what undoes the last card?"),
        ),
        "forgot-the-double": (_("Did not undo the Double"), _("Undo the last thing first: halve, then go on.")),
    }
