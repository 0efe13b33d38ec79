"""The teacher's desk."""

from kit.classroom.desk.desk import Desk
from kit.classroom.hosting.site import Site
from kit.screens.host import Shown, show


def teachers_desk(*, language: str | None = None) -> Shown:
    return show(lambda: Desk(Site.passed_on()), language)
