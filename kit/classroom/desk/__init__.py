"""The teacher's desk."""

from kit.classroom.desk.desk import Desk
from kit.classroom.hosting.site import Site
from kit.widgets.screen import Screen


def teachers_desk(*, language: str | None = None) -> Screen:
    return Screen(lambda: Desk(Site.passed_on()), language)
