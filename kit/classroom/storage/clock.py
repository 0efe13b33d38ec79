"""Keeps "how long ago" true when the laptop's clock is set back."""

import time

from kit.classroom.storage.records import Records

_RECENT_TIMES = (
    ("classes", "opened"),
    ("pupils", "seen"),
    ("pupils", "tapped"),
    ("requests", "made"),
    ("strays", "made"),
    ("tables", "moved"),
    ("seats", "nudged"),
)
_LATEST = " UNION ALL ".join(f"SELECT max({column}) AS latest FROM {table}" for table, column in _RECENT_TIMES)
_SLACK_SECONDS = 1


def follow(records: Records) -> None:
    """Move times that now lie in the future back together, so that the latest is now and their gaps stay.

    The times of questions and answers are left as the clock gave them. Their `sequence` keeps them in order.
    """
    if _lead(records) > _SLACK_SECONDS:
        with records.writing():
            lead, now = _lead(records), time.time()
            for table, column in _RECENT_TIMES:
                records.run(f"UPDATE {table} SET {column} = {column} - ? WHERE {column} > ?", lead, now)


def _lead(records: Records) -> float:
    return float(records.value(f"SELECT max(latest) FROM ({_LATEST})") or 0) - time.time()
