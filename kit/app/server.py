"""Voilà, cut down to the app's own pages, from its start to its stop."""

import asyncio
import logging
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.web import Application, RedirectHandler, StaticFileHandler
from tornado.websocket import WebSocketClosedError
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from kit.app import course, pages, teacher_pages
from kit.app.kernels import LoggedKernels, OwnPython
from kit.locales import _
from kit.widgets.assets import STATIC

_HERE = Path(__file__).parent
_LOCAL_HOSTS = r"(localhost|127\.0\.0\.1)$"
# What a Voilà page needs. Its other routes would list folders and render any notebook.
_VOILA_ROUTES = ("/api/kernels/", "/voila/static/", "/voila/labextensions/", "/voila/api/shutdown/")
_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
]
_FORSAKEN_KERNEL_SECONDS = 3600


def serve(sockets: list[socket.socket], log: Path | None, own_lessons: Path | None, *, open_browser: bool) -> None:
    """Serve on `sockets` until Ctrl-C or the terminal closes, then stop every kernel."""
    # ZeroMQ needs a selector loop, which is not the default on Windows.
    loop_factory = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    with (
        tempfile.TemporaryDirectory(prefix="marketmath-") as folder,
        asyncio.Runner(loop_factory=loop_factory) as runner,
    ):
        runner.run(_run(_voila(folder, log), sockets, own_lessons, open_browser))


async def _run(voila: Voila, sockets: list[socket.socket], own_lessons: Path | None, open_browser: bool) -> None:
    asyncio.get_running_loop().set_exception_handler(_log_unless_a_page_left)
    stop = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_signal: stop.set())
    server = HTTPServer(_application(voila, own_lessons))
    server.add_sockets(sockets)
    address = f"http://127.0.0.1:{sockets[0].getsockname()[1]}/"
    print(_("Market Math is running at {address}").format(address=address))
    print(_("Keep this window open. Press Ctrl-C here to stop."))
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    # Polling, because on Windows a signal doesn't wake the loop.
    while not stop.is_set():
        await asyncio.sleep(0.1)
    server.stop()
    await voila.kernel_manager.shutdown_all(now=True)


def _log_unless_a_page_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A reload cuts off whatever its kernel was still sending, and that is no fault."""
    if not isinstance(context.get("exception"), WebSocketClosedError):
        loop.default_exception_handler(context)


def _voila(connection_folder: str, log: Path | None) -> Voila:
    """Configured here alone: a voila.json on the machine is not read."""
    config = Config()
    config.VoilaConfiguration.merge(
        Config(
            allow_template_override="NO",
            allow_theme_override="NO",
            extension_allowlist=_EXTENSIONS,
            kernel_spec_manager_class=OwnPython,
            multi_kernel_manager_class=LoggedKernels,
            prelaunch_hook=pages.before_launch,
            resources={"gettext": _, "cell_trouble": pages.cell_trouble},
            # The errors go only to our template, which shows no traceback.
            show_tracebacks=True,
        )
    )
    # A lesson's other steps still work when one cell fails or never ends.
    config.VoilaExecutor.merge(Config(allow_errors=True, timeout=pages.CELL_SECONDS, interrupt_on_timeout=True))
    config.LoggedKernels.merge(
        Config(log_file=str(log or ""), allow_tracebacks=False, cull_idle_timeout=_FORSAKEN_KERNEL_SECONDS)
    )
    voila = Voila(
        config=config,
        root_dir=str(course.ROOT),
        connection_dir=connection_folder,
        log=logging.getLogger("voila"),
    )
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    voila.template_paths.insert(0, str(_HERE / "template"))
    return voila


def _application(voila: Voila, own_lessons: Path | None) -> Application:
    ours = {"voila_configuration": voila.voila_configuration}
    rendering = {**ours, "template_paths": voila.template_paths, "config": voila.config}
    routes: list[Any] = [
        ("/", pages.Home, ours),
        (r"/(play|lessons)/([^/]+)", pages.NotebookPage, rendering),
        ("/teacher/plans/?", teacher_pages.Plans, ours),
        (r"/teacher/plans/([^/]+)", teacher_pages.Plan, ours),
        (r"/teacher/(worksheets|keys)/([^/]+)", teacher_pages.Sheets, ours),
        (r"/teacher/games/([^/]+)", teacher_pages.GameSet, ours),
        (r"/((?:play|lessons|teacher/\w+)/[^/]+)/", RedirectHandler, {"url": "/{0}"}),
        (r"/static/app/(.*)", StaticFileHandler, {"path": _HERE / "static"}),
        (r"/static/widgets/(.*)", StaticFileHandler, {"path": STATIC}),
    ]
    settings = voila.init_settings() | {
        "allow_remote_access": False,
        "compress_response": True,
        "default_handler_class": pages.Missing,
        "default_handler_args": ours,
        "own_lessons": own_lessons,
    }
    application = Application(**settings)
    application.add_handlers(
        _LOCAL_HOSTS, routes + [r for r in voila.init_handlers() if r[0].startswith(_VOILA_ROUTES)]
    )
    return application
