"""A child of a class, at one of the app's pages."""

from collections.abc import Iterable
from dataclasses import dataclass

from kit.classroom.storage import classes, work
from kit.classroom.storage.records import Records


@dataclass
class Attendance:
    """What the records give a screen as its `Learner`."""

    records: Records
    class_id: int
    pupil_id: int
    device: str
    page: str
    edition: str
    """A hash of the page's code. A place is kept for one edition only."""
    level: int | None
    steps: int
    """How many the page has."""

    def is_called(self, name: str) -> bool:
        pupil = classes.find_pupil(self.records, self.pupil_id)
        return pupil is not None and name.casefold() in (pupil.name.casefold(), *pupil.name.casefold().split())

    def pooled_rolls(self, faces: Iterable[int]) -> list[int]:
        return work.pooled_rolls(self.records, self.class_id, faces)
