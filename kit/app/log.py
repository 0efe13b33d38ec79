"""The log file. A lesson in which nothing goes wrong leaves it empty."""

import logging
import re
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

from tornado.web import RequestHandler

from kit.locales import _

_MAX_BYTES = 1_000_000
_LAYOUT = "%(asctime)s %(levelname)s %(message)s"
_COMING_AND_GOING = re.compile(
    r"WebSocket ping timeout|Replacing stale connection|on resource: kernels|POST \S*/voila/api/shutdown/"
)
"""A tablet sleeps, gets its Wi-Fi back, or asks after a kernel that has ended. Jupyter has no switch for these."""


def start(folder: Path) -> Path | None:
    """Send Jupyter's messages to a file, where they won't alarm a teacher. The games work without one."""
    path = folder / "marketmath.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, maxBytes=_MAX_BYTES, backupCount=1, encoding="utf-8")
    except OSError as error:
        print(
            _("No log can be kept in {folder}: {reason}.").format(folder=folder, reason=error.strerror),
            file=sys.stderr,
        )
        logging.basicConfig(format=_LAYOUT)
        return None
    handler.namer = lambda _name: str(path.with_suffix(".old.log"))
    handler.addFilter(_is_news)
    logging.basicConfig(handlers=[handler], format=_LAYOUT)
    return path


def _is_news(record: logging.LogRecord) -> bool:
    return bool(record.exc_info) or not _COMING_AND_GOING.search(record.getMessage())


def log_request(handler: RequestHandler) -> None:
    """Log faults, and refused forms such as a wrong code.

    A page that is only asked for and refused is no news: browsers ask for icons, and the sign-in form is a 403.
    """
    status, request = handler.get_status(), handler.request
    if status >= 500 or (status >= 400 and request.method not in ("GET", "HEAD")):
        logging.getLogger(__name__).warning("%d %s %s (%s)", status, request.method, request.path, request.remote_ip)
