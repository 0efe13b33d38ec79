"""The request handlers that take the records away, and bring them back."""

import asyncio
import re
import tempfile
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from urllib.parse import quote

from tornado.web import HTTPError, stream_request_body

from kit.app.pages.base import TeachersPage
from kit.classroom.reports.results import Results
from kit.classroom.storage import backup, classes
from kit.classroom.storage.classes import Class
from kit.core.errors import MalformedInput, StorageTrouble
from kit.locales import _, speaking

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class _RecordsPage(TeachersPage):
    def group(self, class_id: str) -> Class:
        if not (group := int(class_id) < 2**63 and classes.find_class(self.records, int(class_id))):
            raise HTTPError(404)
        return group

    def hand_over(self, content: bytes, kind: str, title: str, ending: str) -> None:
        name = re.sub(r"\W+", "-", title).strip("-")
        self.set_header("Content-Type", kind)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name)}-{date.today()}-{ending}")
        self.finish(content)


class Export(_RecordsPage):
    async def get(self, class_id: str, name: str) -> None:
        with speaking(self.language):
            group = self.group(class_id)
            content = await asyncio.to_thread(self._written, group, name)
            self.hand_over(content, _XLSX if name.endswith("xlsx") else "text/csv; charset=utf-8", group.name, name)

    def _written(self, group: Class, name: str) -> bytes:
        # openpyxl is slow to import, and most starts never need it.
        from kit.classroom.reports.spreadsheets import as_csv, as_xlsx

        results = Results(self.records, group, self.course)
        if name == "results.xlsx":
            return as_xlsx(
                {_("Summary"): results.summary(), _("Answers"): results.answers(), _("Markbook"): results.markbook()}
            )
        return as_csv(results.summary() if name == "summary.csv" else results.answers())


class Reports(_RecordsPage):
    async def get(self, class_id: str) -> None:
        with speaking(self.language):
            group, only = self.group(class_id), self.get_argument("child", "")
            results = await asyncio.to_thread(Results, self.records, group, self.course)
            chosen = [pupil_id for pupil_id in results.names if only in ("", str(pupil_id))]
            if only and not chosen:
                raise HTTPError(404)
            reports = await asyncio.to_thread(list, map(results.report, chosen))
            self.show("reports.html", group.name, group=group, reports=reports)


class Backup(_RecordsPage):
    async def get(self) -> None:
        with speaking(self.language):
            content = await asyncio.to_thread(backup.backup, self.records)
        self.hand_over(content, "application/vnd.sqlite3", "marketmath", "backup.sqlite")


@stream_request_body
class Restore(_RecordsPage):
    """Takes an uploaded backup.

    The file is the whole body. It may be large, so none of it is taken before the teacher is known.
    """

    _cleaning: ExitStack | None = None
    _trouble = ""

    async def prepare(self) -> None:
        await super().prepare()
        if self.request.method == "POST":
            self.request.connection.set_max_body_size(backup.MAX_BYTES)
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
            self.show("restore.html", _("Restore a backup"), limit=backup.MAX_BYTES)

    async def post(self) -> None:
        with speaking(self.language):
            try:
                if self._trouble:
                    text = _("Nothing more can be written to {folder}: {reason}.")
                    raise StorageTrouble(text.format(folder=self._path.parent, reason=self._trouble))
                back = await asyncio.to_thread(backup.restore, self.records, self._path)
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
