"""The pages that Voilà runs: games, lessons and the teacher's desk."""

import logging
import re
from itertools import count
from typing import Any

from nbconvert.filters.ansi import strip_ansi
from voila.handler import VoilaHandler

from kit.app import course
from kit.app.class_pages import PupilsPage
from kit.app.kernels import Full
from kit.app.notebooks import Notebook, in_cell, unseen_cell
from kit.app.pages import Page, TeachersPage, found
from kit.classroom.classes import TOGETHER
from kit.games.errors import on_line
from kit.locales import _, speaking

CELL_SECONDS = 120
_MAX_TROUBLE = 1000
logger = logging.getLogger(__name__)


class _NotebookPage(Page, VoilaHandler):  # type: ignore[misc]
    served: Notebook
    _is_forsaken = False

    async def run(self, served: Notebook, *, is_for_teacher: bool = False) -> None:
        self.served, kernels = served, self.kernel_manager
        try:
            async with kernels.room_for(self.current_user.username, is_for_teacher=is_for_teacher) as tenancy:
                # Voilà reads only from its own root, so it opens any notebook there, and the hook puts in the cells.
                async for html in self.get_generator("notebooks/play-amart.ipynb"):
                    self.write(html)
                    # Voilà would send each of some hundred snippets by itself. Only a script is worth the hurry.
                    if "></script>" in html or "voila_heartbeat" in html:
                        self.flush()
        except Full:
            self.set_status(503)
            self.set_header("Retry-After", "3")
            self.show("waiting.html", served.title)
        else:
            if self._is_forsaken:
                await kernels.end(tenancy)

    def on_connection_close(self) -> None:
        super().on_connection_close()
        self._is_forsaken = True

    def cells(self) -> list[Any]:
        return self.served.for_pupils()


class PupilsNotebook(PupilsPage, _NotebookPage):
    async def get(self, kind: str, name: str) -> None:
        with speaking(self.language):
            if f"{kind}/{name}" == TOGETHER:
                served = course.built_in("play-together")
            else:
                served = found(course.games(), name) if kind == "play" else self.lesson(name)
            if not self.is_sent_on(f"{kind}/{name}"):
                await self.run(served)

    def cells(self) -> list[Any]:
        """For a child in a class, cells of our own tell the kernel whose work it is, and of which step."""
        preamble, *cells = super().cells()
        if not (pupil := self.pupil):
            return [preamble, *cells]
        who = str(self.site.data), pupil.class_id, pupil.id, pupil.device
        what = self.address, self.served.fingerprint, pupil.level if self.address == pupil.page else None
        module = "__import__('importlib').import_module('kit.widgets.attendance')"
        shown, steps = [preamble, unseen_cell(f"{module}.attend(*{(*who, *what)!r})")], count(1)
        for cell in cells:
            if cell.metadata.get("step"):
                shown.append(unseen_cell(f"{module}.begin_step({next(steps)})"))
            shown.append(cell)
        return shown


class Desk(TeachersPage, _NotebookPage):
    async def get(self) -> None:
        with speaking(self.language):
            await self.run(course.built_in("teachers-desk"), is_for_teacher=True)

    def frame(self, title: str) -> dict[str, Any]:
        return super().frame(title) | {"is_desk": True}


def before_launch(handler: _NotebookPage, notebook: Any, cwd: str) -> Any:
    """Voilà's prelaunch hook."""
    following = handler.course.after(handler.served.name)
    about = {"following": following and following.name, "place": handler.served.fingerprint}
    is_ours = handler.served.path.is_relative_to(course.ROOT)
    notebook.metadata["page"] = handler.frame(handler.served.title) | about | {"is_ours": is_ours}
    notebook.cells = handler.cells()
    return notebook


def cell_trouble(title: str, cell: Any, error: Any) -> str:
    """One line for the teacher about a cell that failed. The traceback goes only to the log."""
    trace = strip_ansi("\n".join(error["traceback"]))  # type: ignore[no-untyped-call]
    trouble = f"{error['ename']}: {error['evalue']}"[:_MAX_TROUBLE]
    # Python names a file that exists only inside the kernel.
    trouble = re.sub(r" \(\d+\.py, line \d+\)$", "", trouble)
    if line := re.search(r"Cell In\[\d+\], line (\d+)", trace):
        trouble = on_line(int(line[1]), trouble)
    if error["ename"] == "KeyboardInterrupt":
        trouble = _("It ran for more than {limit} seconds.").format(limit=CELL_SECONDS)
    said = in_cell(cell.metadata.get("number", 0), cell.source, trouble)
    logger.warning("%s. %s\n%s", title, said, trace)
    return said
