"""One file with every class's records, and putting them back."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kit.classroom.storage import classes
from kit.classroom.storage.names import check_count
from kit.classroom.storage.records import Records
from kit.classroom.storage.schema import MIGRATIONS, migrate, version_of
from kit.core.errors import MalformedInput
from kit.games import catalogue
from kit.locales import _

MAX_BYTES = 1_000_000_000
_KEPT = ("classes", "pupils", "stops", "places", "questions", "attempts", "rolls", "tables", "seats")
"""Each after those that it refers to."""
_LAST_TIME = 2**34
_TYPES: dict[str, type | tuple[type, ...]] = {"INTEGER": int, "REAL": (int, float), "TEXT": str, "BLOB": bytes}


@dataclass(frozen=True)
class Restored:
    """What a restore has added. How many were missing, and have come back."""

    classes: int
    pupils: int
    attempts: int


def backup(records: Records) -> bytes:
    """An SQLite file, without the demonstration class and with nobody signed in."""
    records.rows("SELECT 1 FROM classes")
    with (
        closing(sqlite3.connect(records.path)) as source,
        closing(sqlite3.connect(":memory:", isolation_level=None)) as copy,
    ):
        source.backup(copy)
        _sign_out(copy)
        copy.execute("VACUUM")
        content = bytearray(copy.serialize())
    # These two bytes would ask a reader for a write-ahead log, which a file by itself doesn't have.
    content[18:20] = b"\x01\x01"
    return bytes(content)


def _sign_out(copy: sqlite3.Connection) -> None:
    copy.executescript(
        "PRAGMA foreign_keys = ON; DELETE FROM classes WHERE is_demo; DELETE FROM requests;"
        " DELETE FROM strays; DELETE FROM former_places; DELETE FROM upkeep;"
        " UPDATE classes SET is_open = 0, is_paused = 0, hold = NULL; UPDATE pupils SET device = NULL, is_invited = 0"
    )


def restore(records: Records, path: Path) -> Restored:
    """Add all that the records lack, and overwrite nothing. `path` is a copy of a backup, which this may change."""
    with closing(sqlite3.connect(path, isolation_level=None)) as source:
        try:
            _prepare(source)
            with records.writing():
                before = _counts(records)
                for table in _KEPT:
                    _merge(records, source, table)
                # A try follows its question, which may have been moved to another child since.
                owner = "(SELECT pupil_id FROM questions WHERE id = question_id)"
                records.run(f"UPDATE attempts SET pupil_id = {owner} WHERE pupil_id != {owner}")
                records.run("UPDATE pupils SET revision = revision + 1")
                for group in classes.classes(records):
                    check_count(len(classes.pupils(records, group.id)))
                return Restored(*(now - then for now, then in zip(_counts(records), before, strict=True)))
        except _Unsound:
            raise MalformedInput(_("This file is damaged, or is not a backup. Nothing has changed.")) from None


class _Unsound(Exception):
    pass


def _layout(connection: sqlite3.Connection) -> list[Any]:
    made = connection.execute("SELECT type, name FROM sqlite_master ORDER BY name").fetchall()
    return [(*entry, connection.execute("SELECT * FROM pragma_table_xinfo(?)", entry[1:]).fetchall()) for entry in made]


def _prepare(source: sqlite3.Connection) -> None:
    """Bring a backup up to our version, once it is known to hold our tables and nothing that could run."""
    try:
        source.execute("PRAGMA trusted_schema = OFF")
        if not (version := version_of(source)):
            raise _Unsound
        if version > len(MIGRATIONS):
            raise MalformedInput(_("This backup is from a newer Market Math. Update Market Math to restore it."))
        with closing(sqlite3.connect(":memory:")) as model:
            model.executescript(";".join(MIGRATIONS[:version]))
            if _layout(source) != _layout(model) or source.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise _Unsound
        migrate(source)
        _sign_out(source)
        if source.execute("PRAGMA foreign_key_check").fetchone():
            raise _Unsound
        if source.execute("SELECT 1 FROM attempts WHERE question_id NOT IN (SELECT id FROM questions)").fetchone():
            raise _Unsound
        for table in ("questions", "attempts"):
            query = f"SELECT 1 FROM {table} WHERE min(made, sequence) < 0 OR max(made, sequence) > ?"
            if source.execute(query, [_LAST_TIME]).fetchone():
                raise _Unsound
        for table in _KEPT:
            _check_types(source, table)
        for game, saved in source.execute("SELECT game, saved FROM tables"):
            catalogue.rules_of(game).from_json(saved)
    except (sqlite3.Error, KeyError, UnicodeError):
        raise _Unsound from None


def _check_types(source: sqlite3.Connection, table: str) -> None:
    types = [_TYPES[kind] for (kind,) in source.execute("SELECT type FROM pragma_table_info(?)", [table])]
    for row in source.execute(f"SELECT * FROM {table}"):
        if not all(value is None or isinstance(value, kind) for value, kind in zip(row, types, strict=True)):
            raise _Unsound


def _merge(records: Records, source: sqlite3.Connection, table: str) -> None:
    cursor = source.execute(f"SELECT * FROM {table}")
    columns = [column[0] for column in cursor.description]
    for values in cursor:
        row = dict(zip(columns, values, strict=True))
        if table == "classes":
            row["code"] = classes.unused_code(records)
        elif table == "pupils":
            row["revision"] = 0
        records.insert(table, "INSERT OR IGNORE", **row)


def _counts(records: Records) -> list[int]:
    return [records.value(f"SELECT count(*) FROM {table}") for table in ("classes", "pupils", "attempts")]
