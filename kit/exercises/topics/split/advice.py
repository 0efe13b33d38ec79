"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "one-part-only": (
            _("Multiplied only one part"),
            _("Cut a paper array, and write a multiplication on each piece."),
        ),
        "tens-as-ones": (_("Took the tens as ones"), _("Say the number in parts: ten and four, not one and four.")),
        "side-by-side": (_("Wrote the parts side by side"), _("Estimate first: is it nearer to 60 or to 600?")),
    }
