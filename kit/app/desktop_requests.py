"""How a later double-click, or the installer, tells the running app what it wants.

Each leaves an empty file in the data folder, so only this computer's user can ask, and no secret has to be sent.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path

import psutil


class DesktopRequest(StrEnum):
    HOME = "home"
    CLASSROOM = "classroom"
    STOP = "stop"


@contextmanager
def requesting(data: Path, request: DesktopRequest) -> Iterator[Path]:
    """Gives a file, which the running app deletes once it has opened the browser."""
    data.mkdir(parents=True, exist_ok=True)
    path = data / f"{os.getpid()}.{request}.request"
    path.touch()
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def take_request(data: Path, *, is_classroom: bool) -> DesktopRequest | None:
    """What the running app should do now. If it is no classroom and one is wanted, it stops to make way."""
    waiting = {}
    for request in DesktopRequest:
        for path in data.glob(f"*.{request}.request"):
            process = path.name.partition(".")[0]
            waiting[path] = request if process.isdecimal() and psutil.pid_exists(int(process)) else None
    wanted = set(waiting.values())
    if DesktopRequest.STOP in wanted or (DesktopRequest.CLASSROOM in wanted and not is_classroom):
        return DesktopRequest.STOP
    try:
        for path in waiting:
            path.unlink(missing_ok=True)
    except PermissionError:
        return None  # On Windows it may still be open. It is taken next time.
    return next((request for request in (DesktopRequest.CLASSROOM, DesktopRequest.HOME) if request in wanted), None)
