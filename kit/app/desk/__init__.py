"""The teacher's desk."""

from kit.app.desk.desk import Desk
from kit.app.site import Site
from kit.widgets.screen import Screen


def teachers_desk(*, language: str | None = None) -> Screen:
    return Screen(lambda: Desk(Site.passed_on()), language)
