"""For each named mistake of this topic, its title for a teacher and what to try next."""

from kit.locales import _


def advice() -> dict[str, tuple[str, str]]:
    return {
        "key-word": (_("Followed a key word"), _("Cover the numbers. Ask who has more, and draw that bar longer.")),
        "stopped-early": (
            _("Stopped after one step"),
            _("Read the question again, and ask what the number found stands for."),
        ),
        "part-for-whole": (
            _("Gave a part, not what was asked"),
            _("Have them point to the ? on the bars before they calculate."),
        ),
        "subtracted-instead": (
            _("Subtracted where it doesn't fit"),
            _("Act it out with counters, then ask which sign says what happened."),
        ),
    }
