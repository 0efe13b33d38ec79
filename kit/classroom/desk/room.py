"""One class as the desk sees it, read afresh for each view."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache, partial
from urllib.parse import urlencode

from kit.classroom.hosting.site import Site
from kit.classroom.storage import classes, work
from kit.classroom.storage.classes import Class, Pupil
from kit.classroom.storage.questions import ClassWork, MetQuestion
from kit.classroom.storage.records import Records
from kit.classroom.storage.work import StoredAttempt
from kit.course.lessons import Course
from kit.locales import _, resolve
from kit.screens.activity import Page
from kit.screens.table.game_flow import Overlay


class Room:
    def __init__(
        self, site: Site, records: Records, group: Class, page: Page, cover: Callable[[Overlay | None], None]
    ) -> None:
        self.site, self.records, self.page, self.cover = site, records, page, cover
        self.picture_of: Callable[..., str] = lru_cache(maxsize=200)(partial(work.picture_of, records))
        self.work = ClassWork(records)
        self.course = Course.read(site.own_lessons)
        self.read(group)

    def read(self, group: Class) -> None:
        self.group = group
        self.pupils = classes.pupils(self.records, group.id)
        self.real_names = classes.labels(self.pupils)
        self.names = self.names_of(self.pupils)
        """In the order in which to list them."""
        self.work.read(self.pupils)

    @property
    def entries(self) -> list[StoredAttempt]:
        return self.work.entries

    @property
    def listed(self) -> list[Pupil]:
        """The children in the order of `names`."""
        by_id = {pupil.id: pupil for pupil in self.pupils}
        return [by_id[pupil_id] for pupil_id in self.names]

    def work_here(self, pupil: Pupil) -> list[MetQuestion]:
        """The child's questions in the step that they are on."""
        where = pupil.at_page, pupil.at_step
        return [question for question in self.work.questions[pupil.id] if (question.page, question.step) == where]

    def names_of(self, pupils: list[Pupil]) -> dict[int, str]:
        if not self.group.hides_names:
            return classes.labels(pupils)
        # Ids are random, so their order gives nothing away.
        hidden = enumerate(sorted(pupil.id for pupil in pupils), start=1)
        return {pupil_id: _("Child {number}").format(number=number) for number, pupil_id in hidden}

    def close_overlay(self) -> None:
        self.cover(None)

    def change(self, **changes: object) -> Callable[[], None]:
        return partial(self.records.update, "classes", self.group.id, **changes)

    def page_of(self, pupil: Pupil) -> str:
        return pupil.page if pupil.page in self.course.pages else (pupil.is_joined and pupil.at_page) or ""

    def steps_of(self, page: str) -> list[str]:
        return self.course.pages[page].steps if page in self.course.pages else []

    def place_name(self, page: str, step: int) -> str:
        """A step goes by its own name in the class's lesson, and with its lesson's in any other."""
        names = self.steps_of(page)[step - 1 : step] if step else []
        return " · ".join([*[self.course.title_of(page)] * (page != self.lesson or not names), *names])

    @property
    def lesson(self) -> str:
        """The one that most of the class is on, or else was on last."""
        pages = Counter(page for page in map(self.page_of, self.pupils) if page.startswith("lessons/"))
        return next((page for page, _count in pages.most_common(1)), self.entries[-1].page if self.entries else "")

    @property
    def worked_on(self) -> dict[str, str]:
        """The title of each page that has work on it, the latest first."""
        pages = dict.fromkeys([self.lesson, *(entry.page for entry in reversed(self.entries))])
        return {page: self.course.title_of(page) for page in pages if page}


def address_of(path: str, **query: object) -> str:
    return f"{Site.passed_on().root}teacher/{path}?{urlencode({**query, 'lang': resolve()})}"
