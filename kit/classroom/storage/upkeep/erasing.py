"""Deletes years of work a little at a time, so that children's taps get through meanwhile."""

import time
from collections.abc import Collection

from kit.classroom.storage.records import Records

_BATCH = 200


def left_of(records: Records, pupil_ids: Collection[int]) -> int:
    return sum(records.value("SELECT count(*) FROM questions WHERE pupil_id = ?", it) for it in pupil_ids)


def erase_work(records: Records, pupil_ids: Collection[int], seconds: float) -> bool:
    """Delete these children's questions and tries for about so long. Returns whether all have gone."""
    deadline = time.monotonic() + seconds
    for pupil_id in pupil_ids:
        while found := records.rows("SELECT id FROM questions WHERE pupil_id = ? LIMIT ?", pupil_id, _BATCH):
            with records.writing_in_turn():
                records.run_each("DELETE FROM attempts WHERE question_id = ?", found)
                records.run_each("DELETE FROM questions WHERE id = ?", found)
                records.run("UPDATE pupils SET revision = revision + 1 WHERE id = ?", pupil_id)
            if len(found) == _BATCH and time.monotonic() > deadline:
                return False
    return True
