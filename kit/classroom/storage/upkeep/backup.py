"""One file with every class's records."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from kit.classroom.storage.records import Records
from kit.classroom.storage.schema import migrate
from kit.core.errors import StorageTrouble
from kit.locales import _

_OF_A_CLASS = "class_id IN (SELECT id FROM main.classes)"
_OF_A_PUPIL = "+pupil_id IN (SELECT id FROM main.pupils)"
KEPT = {
    "classes": "NOT is_demo",
    "pupils": _OF_A_CLASS,
    "groups": _OF_A_CLASS,
    "members": _OF_A_PUPIL,
    "quizzes": "class_id IS NULL",
    "tasks": _OF_A_CLASS,
    "assignments": _OF_A_PUPIL,
    "slips": _OF_A_PUPIL,
    "settings": "1",
    "comments": _OF_A_PUPIL,
    "stops": _OF_A_PUPIL,
    "places": _OF_A_PUPIL,
    "rolls": _OF_A_PUPIL,
    "tables": _OF_A_CLASS,
    "seats": _OF_A_PUPIL,
    "questions": _OF_A_PUPIL,
    "attempts": _OF_A_PUPIL,
}
"""Each table after those that it refers to, with the rows that belong in a backup."""
SIGNED_OUT = {
    "classes": {"is_open": "0", "is_paused": "0", "hold": "NULL"},
    "pupils": {"device": "NULL", "is_invited": "0", "note": "''"},
}
_STEPS_BETWEEN_REPORTS = 200_000

Progress = Callable[[float], None]
"""It is told what share of a job is done."""


def backup(records: Records, path: Path, progress: Progress = lambda _share: None) -> None:
    """Write a new SQLite file, without the made-up class and with nobody signed in. It holds up no writer."""
    size = records.size

    def report() -> None:
        progress(path.stat().st_size / size)

    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as copy:
            # A copy that fails is thrown away, so it needs no journal.
            copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -30000")
            migrate(copy)
            copy.execute("ATTACH ? AS live", [str(records.path)])
            copy.set_progress_handler(report, _STEPS_BETWEEN_REPORTS)
            # One transaction sees the records as they were at one moment.
            copy.execute("BEGIN")
            for table, wanted in KEPT.items():
                names = [name for (name,) in copy.execute("SELECT name FROM pragma_table_info(?)", [table])]
                values = ", ".join(SIGNED_OUT.get(table, {}).get(name, name) for name in names)
                copy.execute(f"INSERT INTO main.{table} SELECT {values} FROM live.{table} WHERE {wanted}")
            copy.execute("COMMIT")
    except sqlite3.DatabaseError as error:
        text = _("The backup could not be written in {folder}: {reason}.")
        raise StorageTrouble(text.format(folder=path.parent, reason=error)) from error
