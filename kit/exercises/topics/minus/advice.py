"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "added-instead": (
            _("Added instead of taking away"),
            _("Have them point the way of the jump before they count."),
        ),
        "smaller-from-larger": (
            _("Took the smaller digit from the larger"),
            _("Jump back to the ten first. Ask whether taking away can make a total grow."),
        ),
        "one-food-only": (
            _("Took a minus from its own food only"),
            _("Cover the pictures, and work with the numbers alone."),
        ),
    }
