"""The `marketmath` command."""

import argparse
import errno
import io
import logging
import os
import socket
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_data_path
from tornado.netutil import bind_sockets

from kit.locales import DEFAULT_VARIABLE, _, languages, speaking

_USUAL_PORTS = range(8866, 8886)
_MAX_LOG_BYTES = 1_000_000


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    options = _parser().parse_args(arguments)
    with speaking(options.language):
        if options.language:
            os.environ[DEFAULT_VARIABLE] = options.language
        try:
            sockets = _listen(options.port)
            log = _open_log(options.data)
            from kit.app.server import serve  # Voilà is slow to import, and a mistake should be told at once.

            serve(sockets, log, open_browser=not options.no_browser)
        except KeyboardInterrupt:
            pass
        print(_("Market Math has stopped."))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="marketmath", description=_("Play A-Mart and Marrakech, and their lessons, in a browser.")
    )
    add = parser.add_argument
    add("command", nargs="?", choices=["serve"], default="serve", help=_("start the app (the default)"))
    add(
        "--port",
        type=_port,
        metavar="N",
        help=_("the port to listen on (default: the first free one from 8866)"),
    )
    add("--no-browser", action="store_true", help=_("don't open a browser"))
    add(
        "--data",
        type=Path,
        metavar="DIR",
        default=user_data_path("marketmath", appauthor=False),
        help=_("the folder for the app's own files, such as its log"),
    )
    add("--language", choices=languages(), help=_("the language of pages that don't ask for one"))
    add("--version", action="version", version=version("marketmath"))
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(_("a port is a number from 0 to 65535"))
    return int(text)


def _listen(port: int | None) -> list[socket.socket]:
    for trying in _USUAL_PORTS if port is None else [port]:
        try:
            return bind_sockets(trying, "127.0.0.1")
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                trouble = _("Port {port} is already in use. Market Math may be running in another window.")
            else:
                trouble = _("Port {port} can't be used: {reason}.")
            print(trouble.format(port=trying, reason=error.strerror), file=sys.stderr)
    raise SystemExit(_("Stop the other program, or choose another port, for example with --port 9000."))


def _open_log(folder: Path) -> Path | None:
    """Send Jupyter's messages to a file, where they won't alarm a teacher. The games work without one."""
    path = folder.expanduser() / "marketmath.log"
    layout = "%(asctime)s %(levelname)s %(message)s"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MAX_LOG_BYTES:
            path.replace(path.with_suffix(".old.log"))
        logging.basicConfig(filename=path, encoding="utf-8", format=layout)
    except OSError as error:
        print(
            _("No log can be kept in {folder}: {reason}.").format(folder=folder, reason=error.strerror),
            file=sys.stderr,
        )
        logging.basicConfig(format=layout)
        return None
    return path
