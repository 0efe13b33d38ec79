"""The file of records, which the server and every kernel open for themselves."""

import os
import secrets
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from kit.classroom.storage.schema import MIGRATIONS, migrate, version_of
from kit.core.errors import StorageTrouble
from kit.locales import _

FILE_NAME = "records.sqlite"
_WAIT_SECONDS = 30
_LOW_DISK = 50_000_000
_PROBE_BYTES = 100_000
"""More than a tap writes."""
_SCRUB_PAUSE_SECONDS = 0.1
_LONGEST_TURN_SECONDS = 0.12
"""Longer than a writer that is kept waiting sleeps between its tries."""
_QUICK_BYTES = 30_000_000
"""A file up to this size is rewritten in well under a second."""
_QUIET_SECONDS = 120


def new_id() -> int:
    return secrets.randbits(62)


class Records:
    """The SQLite database. Each thread has a connection of its own, opened on first use."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.expanduser().resolve()
        self.path = self.folder / FILE_NAME
        self._local = threading.local()

    def rows(self, query: str, *values: object) -> list[Any]:
        """Reading waits for no writer. Within `writing` it sees what has been written."""
        with self._explained():
            return self._connection.execute(query, values).fetchall()

    def rows_for(self, query: str, values: Mapping[str, object]) -> list[Any]:
        """As `rows`, for a query whose blanks have names."""
        with self._explained():
            return self._connection.execute(query, dict(values)).fetchall()

    def value(self, query: str, *values: object) -> Any:
        return next((row[0] for row in self.rows(query, *values)), None)

    def run(self, statement: str, *values: object) -> None:
        with self.writing():
            self._connection.execute(statement, values)

    def run_each(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        """Returns how many rows it changed."""
        with self.writing():
            return max(self._connection.executemany(statement, rows).rowcount, 0)

    def insert(self, table: str, verb: str = "INSERT", /, **row: object) -> None:
        """Only the values may come from a person."""
        self.run(f"{verb} INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", *row.values())

    def update(self, table: str, row_id: int, /, **changes: object) -> None:
        self.run(f"UPDATE {table} SET {' = ?, '.join(changes)} = ? WHERE id = ?", *changes.values(), row_id)

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All of the block is on the disk when it ends, or none of it."""
        with self._explained():
            connection = self._connection
            if connection.in_transaction:
                yield
                return
            # The lock is taken first, because SQLite won't wait for one on behalf of a reader that turns writer.
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield

    @contextmanager
    def writing_in_turn(self) -> Iterator[None]:
        """One of a long job's many transactions. SQLite keeps no queue, so it then waits for as long as it took."""
        with self.writing():
            began = time.monotonic()
            yield
        time.sleep(min(time.monotonic() - began, _LONGEST_TURN_SECONDS))

    @contextmanager
    def reading(self) -> Iterator[None]:
        """All of the block sees the records as they were at one moment."""
        self.rows("SAVEPOINT reading")
        try:
            yield
        finally:
            self.rows("RELEASE reading")

    def erase(self, table: str, row_id: int) -> None:
        """Delete a row and all that hangs on it. If its traces can't be wiped now, `has_traces` says so."""
        with self.writing():
            self.run(f"DELETE FROM {table} WHERE id = ?", row_id)
            self.insert("upkeep", "REPLACE", name="traces")
        self.scrub(tries=30)

    @property
    def has_traces(self) -> bool:
        """Whether something that was erased may still be in the file or its log."""
        return bool(self.rows("SELECT 1 FROM upkeep WHERE name = 'traces'"))

    @property
    def is_too_busy_to_scrub(self) -> bool:
        """Scrubbing rewrites the file, which holds up every tap."""
        query = (
            "SELECT 1 FROM pupils JOIN classes ON class_id = classes.id"
            " WHERE device NOT NULL AND seen > ? AND NOT is_demo"
        )
        return self.size > _QUICK_BYTES and bool(self.rows(query, time.time() - _QUIET_SECONDS))

    @property
    def size(self) -> int:
        return int(self.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))

    @property
    def stamp(self) -> tuple[int, int]:
        """It changes whenever anybody has written."""
        return self.value("PRAGMA data_version"), self._connection.total_changes

    def scrub(self, tries: int = 1) -> None:
        """Try to leave no trace of erased rows."""
        with suppress(StorageTrouble):
            if not self.is_too_busy_to_scrub and self._empties_log(tries):
                self.rows("VACUUM")
                if self._empties_log(tries):
                    self.run("DELETE FROM upkeep WHERE name = 'traces'")

    def _empties_log(self, tries: int) -> bool:
        """This holds up every writer while it waits for readers, so each try is brief."""
        self.rows(f"PRAGMA busy_timeout = {_SCRUB_PAUSE_SECONDS * 1000:.0f}")
        try:
            for _try in range(tries):
                if not self.value("PRAGMA wal_checkpoint(TRUNCATE)"):
                    return True
                # SQLite gives up at once if another process is copying the log too.
                time.sleep(_SCRUB_PAUSE_SECONDS)
            return False
        finally:
            self.rows(f"PRAGMA busy_timeout = {_WAIT_SECONDS * 1000:.0f}")

    def probe(self) -> None:
        """Raise StorageTrouble unless a tap could be stored now. Reading still works on a full disk."""
        with self.writing():
            self.run("REPLACE INTO upkeep VALUES ('probe', randomblob(?))", _PROBE_BYTES)

    def check(self) -> None:
        """Raise StorageTrouble unless the whole file is sound, and can be written."""
        if self.value("PRAGMA quick_check(1)") != "ok":
            raise self._damaged()
        self.run(f"PRAGMA user_version = {len(MIGRATIONS)}")

    @property
    def is_short_of_room(self) -> bool:
        return shutil.disk_usage(self.folder).free < _LOW_DISK

    def close(self) -> None:
        if connection := vars(self._local).pop("connection", None):
            connection.close()

    @property
    def _connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "connection"):
            self._local.connection = self._open()
        connection: sqlite3.Connection = self._local.connection
        return connection

    def _open(self) -> sqlite3.Connection:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Only a new file is opened here: closing any handle to it would drop this process's locks.
        with suppress(FileExistsError):
            os.close(os.open(self.path, os.O_CREAT | os.O_EXCL, 0o600))
        connection = sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)
        try:
            if (version := version_of(connection)) is None:
                raise self._damaged()
            if version > len(MIGRATIONS):
                text = _("{file} is from a newer Market Math, and has not been changed. Update Market Math to open it.")
                raise StorageTrouble(text.format(file=self.path))
            for setting in ("foreign_keys = ON", "secure_delete = ON", "synchronous = FULL", "temp_store = MEMORY"):
                connection.execute(f"PRAGMA {setting}")
            if version < len(MIGRATIONS):
                migrate(connection)
            _use_a_log(connection)
        except BaseException:
            connection.close()
            raise
        connection.row_factory = sqlite3.Row
        return connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            text = _("Nothing more can be written to {folder}: {reason}.")
            raise StorageTrouble(text.format(folder=self.folder, reason=error.strerror)) from error
        except sqlite3.DatabaseError as error:
            match getattr(error, "sqlite_errorcode", 0) & 0xFF:
                case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                    text = _("The disk of {file} is full or failing. Make room on it. What was stored is safe.")
                case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                    text = _("{file} or its folder is read-only. Allow writing, or choose another folder with --data.")
                case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                    text = _("Another program is using {file}. Close it, and try again.")
                case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                    raise self._damaged() from error
                case _:
                    raise
            raise StorageTrouble(text.format(file=self.path)) from error

    def _damaged(self) -> StorageTrouble:
        text = _("{file} is damaged, and has not been changed. Move it elsewhere, start again, and restore a backup.")
        return StorageTrouble(text.format(file=self.path))


def _use_a_log(connection: sqlite3.Connection) -> None:
    """This one change doesn't wait for a lock by itself."""
    for _try in range(round(_WAIT_SECONDS * 20)):
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            time.sleep(0.05)
