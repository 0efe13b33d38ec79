"""The request handlers that take the records away, and bring them back."""

import asyncio
import re
import tempfile
from contextlib import ExitStack, suppress
from datetime import date
from pathlib import Path
from urllib.parse import quote

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, stream_request_body

from kit.app.pages.base import TeachersPage
from kit.classroom.hosting import jobs
from kit.classroom.hosting.jobs import Job
from kit.classroom.reports.results import Results
from kit.classroom.reports.spreadsheets import as_csv, as_xlsx
from kit.classroom.storage import classes
from kit.classroom.storage.classes import Class
from kit.classroom.storage.upkeep import backup, restoring
from kit.core.errors import MalformedInput, StorageTrouble
from kit.locales import _, speaking

CSV = "text/csv; charset=utf-8"
_READING = 0.25
"""The share of making an xlsx that is spent on reading the records."""
_CHUNK_BYTES = 1_000_000
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class RecordsPage(TeachersPage):
    def group(self, class_id: str) -> Class:
        if not (group := int(class_id) < 2**63 and classes.find_class(self.records, int(class_id))):
            raise HTTPError(404)
        return group

    def offer(self, kind: str, title: str, ending: str) -> None:
        """What follows is a file to save."""
        name = re.sub(r"\W+", "-", title).strip("-")
        self.set_header("Content-Type", kind)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name)}-{date.today()}-{ending}")


class Export(RecordsPage):
    async def get(self, class_id: str, name: str) -> None:
        with speaking(self.language):
            group = self.group(class_id)
            content = await asyncio.to_thread(self._written, group, name)
            self.offer(_XLSX if name.endswith("xlsx") else CSV, group.name, name)
            self.finish(content)

    def _written(self, group: Class, name: str) -> bytes:
        with jobs.running(Job.EXPORT) as progress:
            reading = _READING if name == "results.xlsx" else 1
            results = Results(self.records, group, self.course, lambda share: progress(reading * share))
            sheets = {
                "summary.csv": results.summary,
                "answers.csv": results.answers,
                "standings.csv": results.standings,
            }
            if name in sheets:
                return as_csv(sheets[name]())
            book = {_("Summary"): results.summary(), _("Answers"): results.answers(), _("Markbook"): results.markbook()}
            return as_xlsx(book, lambda share: progress(reading + (1 - reading) * share))


class Backup(RecordsPage):
    async def get(self) -> None:
        with speaking(self.language), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            path = Path(folder, "backup")
            with jobs.running(Job.BACKUP) as progress:
                await asyncio.to_thread(backup.backup, self.records, path, progress)
            self.offer("application/vnd.sqlite3", "marketmath", "backup.sqlite")
            self.set_header("Content-Length", path.stat().st_size)
            with path.open("rb") as file, suppress(StreamClosedError):
                while chunk := await asyncio.to_thread(file.read, _CHUNK_BYTES):
                    self.write(chunk)
                    await self.flush()


class Jobs(RecordsPage):
    def get(self) -> None:
        self.finish(jobs.under_way())


@stream_request_body
class Restore(RecordsPage):
    """Takes an uploaded backup.

    The file is the whole body. It may be large, so none of it is taken before the teacher is known.
    """

    _cleaning: ExitStack | None = None
    _trouble = ""

    async def prepare(self) -> None:
        await super().prepare()
        if self.request.method == "POST":
            self.request.connection.set_max_body_size(restoring.MAX_BYTES)
            self._cleaning = ExitStack()
            folder = self._cleaning.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            self._path = Path(folder, "backup")
            self._path.touch()

    def data_received(self, chunk: bytes) -> None:
        try:
            if self._cleaning:
                with self._path.open("ab") as file:
                    file.write(chunk)
        except OSError as error:
            self._trouble = str(error.strerror)

    def get(self) -> None:
        with speaking(self.language):
            self.show("restore.html", _("Restore a backup"), limit=restoring.MAX_BYTES)

    async def post(self) -> None:
        with speaking(self.language):
            try:
                if self._trouble:
                    text = _("Nothing more can be written to {folder}: {reason}.")
                    raise StorageTrouble(text.format(folder=self._path.parent, reason=self._trouble))
                with jobs.running(Job.RESTORE) as progress:
                    back = await asyncio.to_thread(restoring.restore, self.records, self._path, progress)
            except (MalformedInput, StorageTrouble) as error:
                self.set_status(400)
                self.finish({"said": str(error)})
            else:
                text = _("Restored. Classes added: {classes}. Children: {pupils}. Answers: {attempts}.")
                self.finish({"said": text.format(**vars(back))})

    def on_finish(self) -> None:
        if self._cleaning:
            self._cleaning.close()

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self.on_finish()
