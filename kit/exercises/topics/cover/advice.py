"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "even-is-enough": (_("Thought that an even area is enough"), _("Try a T of four squares. Then chequer it.")),
        "gave-up": (
            _("Took “I couldn't” for “it can't be done”"),
            _("Ask what would stop the cleverest child in the world."),
        ),
        "miscounted": (_("Miscounted the squares"), _("Pair the squares off with pencil lines, and see what is left.")),
        "rugs-overlap": (_("Let rugs overlap"), _("Start at a dead end, where there is only one way to lay a rug.")),
        "commoner-colour": (
            _("Went by the commoner colour"),
            _("Line up dark and light counters in pairs. Which run out?"),
        ),
    }
