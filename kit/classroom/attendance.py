"""The child whose page this kernel runs, if one has joined a class, and the storing of their work."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from kit.classroom.storage import classes, work
from kit.classroom.storage.records import Records
from kit.classroom.storage.work import Kind, Spot
from kit.pictures.drawing.picture import Picture
from kit.screens.activity import Page
from kit.screens.view import Scene


@dataclass
class Attendance:
    records: Records
    class_id: int
    pupil_id: int
    device: str
    page: str
    edition: str
    level: int | None
    """The level that the teacher has set, which outranks a notebook's own."""
    steps: int
    step: int = 0
    """The step whose cell is being run."""
    screens: int = 0

    def stepping(self, steps: Iterable[int]) -> Callable[[object], None]:
        """What to call before each cell, given the step of each."""
        coming = iter(steps)
        return lambda _cell: setattr(self, "step", next(coming, self.step))

    def is_called(self, name: str) -> bool:
        """Whether `name` is the child's, or a part of it such as their first name."""
        pupil = classes.find_pupil(self.records, self.pupil_id)
        return pupil is not None and name.casefold() in (pupil.name.casefold(), *pupil.name.casefold().split())

    def new_book(self, *, is_levelled: bool) -> "Book":
        self.screens += 1
        edition = f"{self.edition}/{self.level}" if is_levelled else self.edition
        return Book(self, Spot(self.pupil_id, self.page, self.step, self.screens), edition)


_current: list[Attendance] = []


def attend(
    folder: str, class_id: int, pupil_id: int, device: str, page: str, edition: str, level: int | None, steps: int
) -> Attendance:
    """The server calls this in a cell of its own. No browser can."""
    _current[:] = [Attendance(Records(Path(folder)), class_id, pupil_id, device, page, edition, level, steps)]
    return _current[0]


def current() -> Attendance | None:
    return _current[0] if _current else None


class Book:
    """Where one screen's work is written down."""

    def __init__(self, attendance: Attendance, spot: Spot, edition: str) -> None:
        self._attendance = attendance
        self._records = attendance.records
        self._spot = spot
        self._edition = edition
        self.journal = ""
        """As it was last read or written."""
        self._is_done: bool | None = None

    def read(self) -> str:
        self.journal = work.place(self._records, self._spot, self._edition)
        return self.journal

    @property
    def is_own(self) -> bool:
        """False once the name has gone to another device."""
        pupil = classes.find_pupil(self._records, self._spot.pupil_id)
        return pupil is not None and pupil.device == self._attendance.device

    @property
    def is_open(self) -> bool:
        """Whether the child may work here now. Their page shows why not, but a page guards nothing."""
        group = classes.find_class(self._records, self._attendance.class_id)
        if not group or group.is_paused or not self.is_own:
            return False
        step, steps = self._spot.step, self._attendance.steps
        hold = group.hold_in(self._spot.page)
        return not (hold and step) or step == min(hold, steps)

    def write(self, journal: str, page: Page, scene: Scene, *, is_tap: bool) -> None:
        """The place and the work that led to it are stored together, or not at all."""
        is_done, records, spot = bool(scene.view.find("done")), self._records, self._spot
        if not is_tap and not page.questions and (journal, is_done) == (self.journal, self._is_done):
            return
        drawn, remark = _svg(scene.picture), found.text if (found := scene.view.find("feedback")) else ""
        drawings = [(attempt, _svg(own) or drawn, _svg(reply)) for attempt, own, reply in page.attempts]
        # A step can flash past on the way to the one at which the class is held.
        met = page.questions if is_tap or self.is_open else ()
        questions = [(question, given, _svg(picture)) for question, given, picture in met]
        with records.writing():
            if self.is_own:
                for question in page.retracted:
                    work.retract(records, spot, question)
                for attempt, picture, reply_picture in drawings:
                    told = replace(attempt, reply=remark) if attempt.kind == Kind.FIND else attempt
                    work.record(records, spot, told, picture, reply_picture)
                for question, given, picture in questions:
                    work.meet(records, spot, question, given, picture)
                work.add_rolls(records, spot.pupil_id, page.rolls)
                work.keep_place(records, spot, self._edition, journal, is_done=is_done, picture=drawn, remark=remark)
                records.update("pupils", spot.pupil_id, tapped=time.time())
        self.journal, self._is_done = journal, is_done


def _svg(picture: Picture | None) -> str:
    return picture.to_svg() if picture else ""
