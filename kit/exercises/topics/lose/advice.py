"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "lost-wrong-card": (_("Lost the wrong card"), _("Build a real stack, a card at a time, and lift off the top.")),
        "subtracted-lost-minus": (
            _("Subtracted a lost minus card"),
            _("Add up the cards that are left, and compare with the total before."),
        ),
        "robbed-the-richest": (_("Robbed whoever has most"), _("Ask which card they would be handed.")),
        "ignored-the-minus": (_("Missed the minus sign"), _("Read each top card aloud, with its sign.")),
        "took-the-biggest-card": (
            _("Took the biggest card without comparing"),
            _("Write down everybody's total after each possible theft."),
        ),
    }
