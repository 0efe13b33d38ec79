"""How a later double-click, or the installer, tells the running app what it wants.

Each leaves an empty file in the data folder, so only this computer's user can ask, and no secret has to be sent.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

import psutil


class Wish(StrEnum):
    HOME = "home"
    CLASSROOM = "classroom"
    STOP = "stop"


@contextmanager
def wishing(data: Path, wish: Wish) -> Iterator[Path]:
    """Gives a file, which the running app deletes once it has opened the browser."""
    data.mkdir(parents=True, exist_ok=True)
    path = data / f"{os.getpid()}.{wish}.wish"
    path.touch()
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def take_wish(data: Path, *, is_classroom: bool) -> Wish | None:
    """What the running app should do now. If it is no classroom and one is wanted, it stops to make way."""
    waiting = {}
    for wish in Wish:
        for path in data.glob(f"*.{wish}.wish"):
            process = path.name.partition(".")[0]
            waiting[path] = wish if process.isdecimal() and psutil.pid_exists(int(process)) else None
    wishes = set(waiting.values())
    if Wish.STOP in wishes or (Wish.CLASSROOM in wishes and not is_classroom):
        return Wish.STOP
    try:
        for path in waiting:
            path.unlink(missing_ok=True)
    except PermissionError:
        return None  # On Windows it may still be open. It is taken next time.
    return next((wish for wish in (Wish.CLASSROOM, Wish.HOME) if wish in wishes), None)
