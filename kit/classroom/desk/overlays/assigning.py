"""Sending the class, or some of it, to a lesson at a level."""

from collections.abc import Iterable
from functools import partial

from kit.classroom.desk.parts import bar, dialogue, menu, submit
from kit.classroom.desk.room import Room
from kit.classroom.storage import classes
from kit.core.errors import MalformedInput
from kit.course.lessons import Course
from kit.exercises.bank import LEVELS
from kit.locales import _, ngettext
from kit.screens.layout import choice
from kit.screens.view import Scene, button, el


def level_name(level: int | None) -> str:
    return _("Level {level}").format(level=level) if level else _("Adapts to each child")


class Assigning:
    def __init__(self, room: Room, only: Iterable[int] = (), page: str | None = None) -> None:
        self._room = room
        self._only = set(only)
        self._page = room.group.page if page is None else page
        room.course = Course.read(room.site.own_lessons)

    def scene(self) -> Scene:
        room, only = self._room, self._only
        pages = {"": _("Free choice")} | {page: self._described(page) for page in room.course.pages}
        levels = {str(level or ""): level_name(level) for level in (None, *LEVELS)}
        children = (
            el(
                "li",
                choice(name, pupil_id in only, partial(only.symmetric_difference_update, [pupil_id])),
                key=pupil_id,
            )
            for pupil_id, name in room.names.items()
        )
        some = ngettext("Send {count} child", "Send {count} children", len(only)).format(count=len(only))
        return dialogue(
            _("Choose a lesson"),
            bar(
                menu(_("Lesson"), "page", pages, self._page),
                menu(_("Level"), "level", levels, str(room.group.level or "")),
            ),
            el("p.note", _("Level 1 is the easiest. The level sets the practice and the exit ticket.")),
            el("p", _("It is for everyone, unless you tap some names.")) if room.pupils else None,
            el("ul.chips", children),
            bar(button(_("Cancel"), room.close_overlay), submit(some if only else _("Send everyone"))),
            action=self._send,
        )

    def _described(self, page: str) -> str:
        course = self._room.course
        lesson, about = course.pages[page], course.about.get(page.removeprefix("lessons/"))
        title = _("{lesson} (ages {ages})").format(lesson=lesson.title, ages=about["ages"]) if about else lesson.title
        return f"{title} · {lesson.summary}" if lesson.summary else title

    def _send(self) -> None:
        room = self._room
        page, level = room.page.typed.get("page", ""), room.page.typed.get("level", "")
        if page and page not in room.course.pages:
            raise MalformedInput(_("There is no page here."))
        chosen = next((it for it in LEVELS if str(it) == level and page.startswith("lessons/")), None)
        classes.assign(room.records, room.group.id, page, chosen, self._only)
        room.close_overlay()
