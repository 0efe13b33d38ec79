"""Checks a backup, and adds what the records lack."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kit.classroom.storage import classes
from kit.classroom.storage.names import check_count
from kit.classroom.storage.records import Records
from kit.classroom.storage.schema import MIGRATIONS, migrate, version_of
from kit.classroom.storage.tasks import TaskKind
from kit.classroom.storage.upkeep.backup import KEPT, SIGNED_OUT, Progress
from kit.core.errors import MalformedInput
from kit.exercises import quizzes
from kit.exercises.remedies import Remedy
from kit.games import catalogue
from kit.locales import _

MAX_BYTES = 1_000_000_000
_BATCH = 300
_LAST_TIME = 2**34
_TYPES = {"INTEGER": "'integer'", "REAL": "'integer', 'real'", "TEXT": "'text'", "BLOB": "'blob'"}
_CHECKED = 0.1
"""The share of a restore that is done once the file has been checked."""
_PARENTS = {"class_id": "classes", "pupil_id": "pupils", "group_id": "groups", "task_id": "tasks", "table_id": "tables"}


@dataclass(frozen=True)
class Restored:
    """What a restore has added. How many were missing, and have come back."""

    classes: int
    pupils: int
    attempts: int


class _Unsound(Exception):
    pass


def restore(records: Records, path: Path, progress: Progress = lambda _share: None) -> Restored:
    """Add all that the records lack, and overwrite nothing. `path` is a copy of a backup, which this may change.

    The whole file is checked first. It then goes in by short transactions, so that children can go on working. A
    question comes with its tries, and a restore that is cut short is finished by doing it again.
    """
    with closing(sqlite3.connect(path, isolation_level=None)) as source:
        try:
            _prepare(source)
        except (_Unsound, sqlite3.Error, KeyError, TypeError, UnicodeError, json.JSONDecodeError, RecursionError):
            raise MalformedInput(_("This file is damaged, or is not a backup. Nothing has changed.")) from None
        source.row_factory = sqlite3.Row
        progress(_CHECKED)
        added = _add_children(records, source)
        for table in KEPT:
            for rows in _batches(source, table) if table not in (*added, "questions", "attempts") else ():
                with records.writing_in_turn():
                    _add(records, table, rows)
        [[count]] = source.execute("SELECT count(*) FROM questions")
        for number, questions in enumerate(_batches(source, "questions")):
            progress(_CHECKED + (1 - _CHECKED) * number * _BATCH / count)
            added["attempts"] += _add_work(records, source, questions)
        return Restored(added["classes"], added["pupils"], added["attempts"])


def _batches(source: sqlite3.Connection, table: str) -> Iterator[list[Any]]:
    # In the order of their ids, which is the order of the pages that they go to.
    cursor = source.execute(f"SELECT * FROM {table} ORDER BY rowid")
    while rows := cursor.fetchmany(_BATCH):
        yield rows


def _add(records: Records, table: str, rows: Sequence[Any]) -> int:
    """Returns how many were new. A row is passed over if what it belongs to has been deleted meanwhile."""
    if not rows:
        return 0
    names = list(rows[0].keys())
    parents = [
        f"(?{place} IS NULL OR EXISTS (SELECT 1 FROM {_PARENTS[name]} WHERE id = ?{place}))"
        for place, name in enumerate(names, start=1)
        if name in _PARENTS
    ]
    values = ", ".join(f"?{place}" for place in range(1, len(names) + 1))
    statement = f"INSERT OR IGNORE INTO {table} ({', '.join(names)}) SELECT {values} WHERE {' AND '.join(parents) or 1}"
    return records.run_each(statement, ([row[name] for name in names] for row in rows))


def _add_children(records: Records, source: sqlite3.Connection) -> Counter[str]:
    added = Counter[str](classes=0, pupils=0)
    with records.writing():
        for row in source.execute("SELECT * FROM classes"):
            added["classes"] += _add(records, "classes", [{**row, "code": classes.unused_code(records)}])
        added["pupils"] = _add(
            records, "pupils", [{**row, "revision": 0} for row in source.execute("SELECT * FROM pupils")]
        )
        for group in classes.classes(records):
            check_count(len(classes.pupils(records, group.id)))
    return added


def _add_work(records: Records, source: sqlite3.Connection, questions: Sequence[Any]) -> int:
    between = questions[0]["id"], questions[-1]["id"]
    tries = source.execute("SELECT * FROM attempts WHERE question_id BETWEEN ? AND ?", between).fetchall()
    with records.writing_in_turn():
        is_new = _add(records, "questions", questions)
        # A try follows its question, which may have been moved to another child since.
        owners = dict(records.rows("SELECT id, pupil_id FROM questions WHERE id BETWEEN ? AND ?", *between))
        owned = [{**row, "pupil_id": owners[row["question_id"]]} for row in tries if row["question_id"] in owners]
        added = _add(records, "attempts", owned)
        if is_new or added:
            records.run_each("UPDATE pupils SET revision = revision + 1 WHERE id = ?", zip(set(owners.values())))
    return added


def _layout(connection: sqlite3.Connection) -> list[Any]:
    made = connection.execute("SELECT type, name FROM sqlite_master ORDER BY name").fetchall()
    return [(*entry, connection.execute("SELECT * FROM pragma_table_xinfo(?)", entry[1:]).fetchall()) for entry in made]


def _prepare(source: sqlite3.Connection) -> None:
    """Bring a backup up to our version, once it is known to hold our tables and nothing that could run."""
    source.executescript("PRAGMA trusted_schema = OFF; PRAGMA synchronous = OFF")
    if not (version := version_of(source)):
        raise _Unsound
    if version > len(MIGRATIONS):
        raise MalformedInput(_("This backup is from a newer Market Math. Update Market Math to restore it."))
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript(";".join(MIGRATIONS[:version]))
        if _layout(source) != _layout(model) or source.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise _Unsound
    migrate(source)
    # It may be a copy of the records themselves.
    source.executescript("PRAGMA foreign_keys = ON; DELETE FROM classes WHERE is_demo")
    for table, values in SIGNED_OUT.items():
        source.execute(f"UPDATE {table} SET {', '.join(map(' = '.join, values.items()))}")
    if any(source.execute(query).fetchone() for query in _faults(source)):
        raise _Unsound
    for game, saved in source.execute("SELECT game, saved FROM tables"):
        catalogue.rules_of(game).from_json(saved)
    for (saved,) in source.execute("SELECT saved FROM quizzes"):
        quizzes.Quiz.from_json(saved)
    for (saved,) in source.execute("SELECT DISTINCT questions_json FROM assignments"):
        quizzes.from_data(json.loads(saved))
    for kind, saved in source.execute("SELECT kind, remedy_json FROM tasks"):
        if kind not in list(TaskKind):
            raise _Unsound
        if saved:
            Remedy(**json.loads(saved)).check()


def _faults(source: sqlite3.Connection) -> Iterator[str]:
    """Queries that find no row in sound records."""
    yield "PRAGMA foreign_key_check"
    yield "SELECT 1 FROM attempts WHERE question_id NOT IN (SELECT id FROM questions)"
    yield "SELECT 1 FROM slips WHERE id < 0 OR (task_id, pupil_id) NOT IN (SELECT task_id, pupil_id FROM assignments)"
    # The site's address becomes a link on the teacher's pages.
    yield "SELECT 1 FROM settings WHERE name = 'site' AND value NOT GLOB 'http://*' AND value NOT GLOB 'https://*'"
    yield f"SELECT 1 FROM tasks WHERE made NOT BETWEEN 0 AND {_LAST_TIME}"
    for table in ("questions", "attempts"):
        yield f"SELECT 1 FROM {table} WHERE min(made, sequence) < 0 OR max(made, sequence) > {_LAST_TIME}"
    for table in KEPT:
        columns = source.execute("SELECT name, type FROM pragma_table_info(?)", [table])
        wrong = " OR ".join(f"typeof({name}) NOT IN ('null', {_TYPES[kind]})" for name, kind in columns)
        yield f"SELECT 1 FROM {table} WHERE {wrong}"
