"""Runs the notebooks once while a site is built, for their first pictures and to find cells that fail.

A teacher's lesson is code that may do anything, so each has a child process of its own, with a limit of time.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kit.course import lessons
from kit.course.lessons import Course
from kit.course.notebooks import BrokenLesson, Notebook, in_cell
from kit.locales import _, languages, resolve, speaking
from kit.site.pages.pupils import WITHOUT_STILLS, notebooks_of
from kit.site.stills import Job

MAX_SECONDS = 120
"""For one lesson of a teacher's."""


@dataclass
class Rehearsed:
    stills: dict[str, dict[str, dict[int, str]]] = field(default_factory=lambda: defaultdict(dict))
    """By language, address and cell."""
    sheets: dict[str, dict[str, tuple[str, str]]] = field(default_factory=lambda: defaultdict(dict))
    """By language and lesson, the worksheet and key of a teacher's own, which may need a skill from its cells."""
    failed_cells: list[tuple[str, str]] = field(default_factory=list)
    """Each with its lesson's name."""

    def add(self, address: str, notebook: Notebook, result: dict[str, Any]) -> None:
        for language, (number, still) in result["stills"].items():
            self.stills[language][address] = {number: still}
        for language, (sheet, key) in result["sheets"].items():
            self.sheets[language][notebook.name] = sheet, key
        sources = {cell.number: cell.source for cell in notebook.code}
        self.failed_cells += [(notebook.name, in_cell(at, sources[at], why)) for at, why in result["failures"]]


def rehearse(own_lessons: Path | None, *, with_sheets: bool) -> tuple[Course, Rehearsed]:
    """The course comes without those of the teacher's lessons that can't be run at all."""
    course, rehearsed = Course.read(own_lessons), Rehearsed()
    for name, lesson in list(course.lessons.items()):
        if not lessons.is_ours(lesson):
            try:
                job = _job(lesson, with_sheets=with_sheets)
                rehearsed.add(f"lessons/{name}", lesson, *_run([job], MAX_SECONDS))
            except BrokenLesson as error:
                course.leave_out(name, str(error))
    ours = {at: it for at, it in notebooks_of(course).items() if lessons.is_ours(it) and at not in WITHOUT_STILLS}
    for (address, notebook), result in zip(ours.items(), _run(list(map(_job, ours.values()))), strict=True):
        rehearsed.add(address, notebook, result)
    return course, rehearsed


def _job(notebook: Notebook, *, with_sheets: bool = False) -> Job:
    titles = {}
    for language in languages():
        with speaking(language):
            titles[language] = notebook.title
    return Job(
        folder=str(notebook.path.parent),
        lesson="" if notebook.path.parent == lessons.ROOT / "notebooks" else notebook.name,
        titles=titles,
        cells=[(cell.number, cell.source) for cell in notebook.code],
        is_own=not lessons.is_ours(notebook),
        skills=notebook.skills if with_sheets else [],
    )


def _run(jobs: list[Job], seconds: float | None = None) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "jobs.json")
        file.write_text(json.dumps(jobs), encoding="utf-8")
        command = [sys.executable, "-X", "utf8", "-P", "-m", "kit.site.stills", str(file), resolve()]
        # The order of a set must not change a picture from one build to the next.
        environment = os.environ | {"PYTHONHASHSEED": "0"}
        try:
            done = subprocess.run(
                command,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                timeout=seconds,
            )
        except subprocess.TimeoutExpired:
            raise BrokenLesson(
                _("The lesson's cells ran for more than {limit} seconds.").format(limit=seconds)
            ) from None
        if done.returncode or not file.with_suffix(".out").exists():
            why = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise BrokenLesson(why or _("Its cells made Python stop."))
        results: list[dict[str, Any]] = json.loads(file.with_suffix(".out").read_bytes())
        return results
