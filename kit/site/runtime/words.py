"""What `opening.js` may have to say in a page."""

from kit.locales import _


def words() -> dict[str, str]:
    return {
        "broken": _("This part could not open. Ask your teacher."),
        "teacher": _("For the teacher"),
        "cell": _("Cell {number}: {trouble}"),
        "endless": _("It ran for more than {limit} seconds."),
        "stopped": _("It made Python stop."),
        "undone": _("Something went wrong. Try again, or ask your teacher."),
        "waiting": _("One moment…"),
    }
