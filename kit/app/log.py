"""The log file, which the server and all its kernels write to. A lesson in which nothing goes wrong leaves it empty."""

import logging
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from tornado.web import RequestHandler

from kit.locales import _

_MAX_BYTES = 1_000_000
_LAYOUT = "%(asctime)s %(levelname)s %(message)s"
_APPEND_ONLY = 0x100084
"""Windows' FILE_APPEND_DATA, FILE_READ_ATTRIBUTES and SYNCHRONIZE."""
_COMING_AND_GOING = re.compile(
    r"WebSocket ping timeout|Replacing stale connection|on resource: kernels|POST \S*/voila/api/shutdown/"
)
"""A tablet sleeps, gets its Wi-Fi back, or asks after a kernel that has ended. Jupyter has no switch for these."""


def start(folder: Path) -> Path | None:
    """Send Jupyter's messages to a file, where they won't alarm a teacher. The games work without one."""
    path = folder / "marketmath.log"
    # There may be none yet, and Windows can't rename a file that another program has open.
    with suppress(OSError):
        if path.stat().st_size > _MAX_BYTES:
            path.replace(path.with_suffix(".old.log"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        logging.basicConfig(stream=open(path, "a", encoding="utf-8", opener=appending), format=_LAYOUT)  # noqa: SIM115
    except OSError as error:
        print(
            _("No log can be kept in {folder}: {reason}.").format(folder=folder, reason=error.strerror),
            file=sys.stderr,
        )
        logging.basicConfig(format=_LAYOUT)
        return None
    logging.getLogger().handlers[0].addFilter(_is_news)
    return path


def _is_news(record: logging.LogRecord) -> bool:
    return bool(record.exc_info) or not _COMING_AND_GOING.search(record.getMessage())


def appending(path: str, flags: int) -> int:
    """An opener whose file is written at its end, by any process that inherits it.

    On Windows, mode "a" only seeks before each write, and a child process doesn't even do that.
    """
    descriptor = os.open(path, flags, 0o666)
    if sys.platform == "win32":
        import _winapi
        import msvcrt

        process = _winapi.GetCurrentProcess()
        handle = _winapi.DuplicateHandle(process, msvcrt.get_osfhandle(descriptor), process, _APPEND_ONLY, False)
        os.close(descriptor)
        descriptor = msvcrt.open_osfhandle(handle, os.O_NOINHERIT)
    return descriptor


def log_request(handler: RequestHandler) -> None:
    """Log faults, and refused forms such as a wrong code.

    A page that is only asked for and refused is no news: browsers ask for icons, and the sign-in form is a 403.
    """
    status, request = handler.get_status(), handler.request
    if status >= 500 or (status >= 400 and request.method not in ("GET", "HEAD")):
        logging.getLogger(__name__).warning("%d %s %s (%s)", status, request.method, request.path, request.remote_ip)
