"""Deleting a child or a class. Years of work take a while, so the desk does a little at each poll."""

from collections.abc import Callable, Sequence

from kit.classroom.desk.parts import dialogue, progress_bar
from kit.classroom.desk.room import Room
from kit.classroom.storage.upkeep import erasing
from kit.locales import _
from kit.screens.view import Scene

_SECONDS_AT_A_TIME = 1.5


class Erasing:
    def __init__(self, room: Room, pupil_ids: Sequence[int], finish: Callable[[], None]) -> None:
        """`finish` deletes what is left once their work has gone."""
        self._room, self._pupil_ids, self._finish = room, pupil_ids, finish
        self._at_first = erasing.left_of(room.records, pupil_ids)

    @classmethod
    def begin(cls, room: Room, pupil_ids: Sequence[int], finish: Callable[[], None]) -> None:
        room.cover(job := cls(room, pupil_ids, finish))
        job.refresh()

    def refresh(self) -> Sequence[Scene]:
        if erasing.erase_work(self._room.records, self._pupil_ids, _SECONDS_AT_A_TIME):
            self._room.close_overlay()
            self._finish()
        return ()

    def scene(self) -> Scene:
        done = 100 - 100 * erasing.left_of(self._room.records, self._pupil_ids) // max(self._at_first, 1)
        return dialogue(_("Keep this page open until it is done."), progress_bar(_("Deleting…"), max(done, 0)))
