"""Where a child stands on a skill: the one rule behind the map, the export, the parents' page and practice."""

import time
from collections.abc import Sequence
from enum import StrEnum

from kit.classroom.storage.questions import ClassWork, Ending, MetQuestion
from kit.exercises.bank import LEVELS
from kit.locales import _, pgettext

LATEST = 5
_DAY = 24 * 3600
SECURE_DAYS = 90
_DUE_DAYS = {"secure": 14, "nearly": 5}


class Standing(StrEnum):
    SECURE = "secure"
    NEARLY = "nearly"
    NOT_YET = "not yet"
    TOO_LITTLE = "too little to say"


def standing_name(standing: Standing) -> str:
    return {
        Standing.SECURE: pgettext("a standing", "secure"),
        Standing.NEARLY: pgettext("a standing", "nearly"),
        Standing.NOT_YET: pgettext("a standing", "not yet"),
        Standing.TOO_LITTLE: pgettext("a standing", "too little to say"),
    }[standing]


def the_rule() -> tuple[str, str, str]:
    return (
        _("Only a child's last five questions on a skill count, outside games, and one alone is too little to say."),
        _(
            "Secure: at least three were right with no hint or miss, two of them above level 1, at most one "
            "was not, and the latest was right alone in the last 90 days."
        ),
        _(
            "Otherwise it is nearly if at least half were right at the first try, hints or not, and not yet "
            "if fewer were."
        ),
    )


def evidence(work: ClassWork, pupil_id: int, skill: str) -> list[MetQuestion]:
    """A game's questions are left out: they have no level, and friends may have helped."""
    return work.evidence(pupil_id, skill, LATEST)


def _alone(latest: Sequence[MetQuestion]) -> list[MetQuestion]:
    return [question for question in latest if question.ending is Ending.ALONE]


def _hard(latest: Sequence[MetQuestion]) -> int:
    return sum((question.level or 0) > LEVELS[0] for question in _alone(latest))


def _days_since(latest: Sequence[MetQuestion]) -> float:
    return (time.time() - latest[-1].made) / _DAY


def standing_from(latest: Sequence[MetQuestion]) -> Standing:
    """`latest` is a child's `evidence`."""
    if len(latest) < 2:
        return Standing.TOO_LITTLE
    is_fresh = latest[-1].ending is Ending.ALONE and _days_since(latest) <= SECURE_DAYS
    if is_fresh and len(_alone(latest)) >= max(3, len(latest) - 1) and _hard(latest) >= 2:
        return Standing.SECURE
    right = sum(question.ending in (Ending.ALONE, Ending.HINTED) for question in latest)
    return Standing.NEARLY if 2 * right >= len(latest) else Standing.NOT_YET


def standing_of(work: ClassWork, pupil_id: int, skill: str) -> Standing:
    return standing_from(evidence(work, pupil_id, skill))


def level_from(latest: Sequence[MetQuestion]) -> int:
    """The level at which the child's practice starts."""
    standing = standing_from(latest)
    if standing is Standing.SECURE:
        return LEVELS[2]
    is_ready = standing is not Standing.NOT_YET and (len(_alone(latest)) >= 2 or _hard(latest))
    return LEVELS[1] if is_ready else LEVELS[0]


def due_again(work: ClassWork, pupil_id: int, skills: Sequence[str]) -> list[str]:
    """Of what the child has learnt, or nearly, that which has not been met for a while. The longest ago first."""
    found = {skill: evidence(work, pupil_id, skill) for skill in skills}
    due = [it for it, own in found.items() if own and _days_since(own) >= _DUE_DAYS.get(standing_from(own), 1e9)]
    return sorted(due, key=lambda skill: found[skill][-1].made)
