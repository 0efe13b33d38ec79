"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "smaller-shape": (
            _("Chose a smaller shape"),
            _("Ring each shape, and write its area inside before comparing."),
        ),
    }
