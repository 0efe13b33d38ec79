"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "swapped-letter-and-number": (
            _("Swapped the letter and the number"),
            _("Slide one finger down from the letter, and one along from the number."),
        ),
        "rows-from-the-bottom": (
            _("Counted rows from the bottom"),
            _("Read the numbers on the board's edge aloud, from the top."),
        ),
        "counted-start": (
            _("Counted the starting square"),
            _("Say “zero” on the start, and count moves, not squares."),
        ),
        "own-left": (
            _("Used their own left, not Assam's"),
            _("Stand up and face as he does, or turn the tablet round."),
        ),
        "last-turn-left-out": (_("Left a turn out"), _("Turn a pencil on the desk once for each turn.")),
        "counted-arc": (_("Counted the arc as a step"), _("Slide round the arc in silence, and count only squares.")),
        "wrong-way": (_("Went the opposite way"), _("Turn the page until the arrow points away from you.")),
    }
