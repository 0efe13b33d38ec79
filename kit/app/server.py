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

from jinja2 import DictLoader, Environment
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.httpserver import HTTPServer
from tornado.web import Application, RedirectHandler, StaticFileHandler
from tornado.websocket import WebSocketClosedError
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from kit.app import class_pages, course, home, network, notebook_pages, pages, record_pages, signing_in, teacher_pages
from kit.app.access import Leaving, Rights, Visitors
from kit.app.brake import Brake
from kit.app.connection import PageConnection
from kit.app.kernels import OwnedKernels, OwnPython
from kit.app.keys import secret_in
from kit.app.site import Site
from kit.classroom.records import Records
from kit.locales import _
from kit.widgets.assets import STATIC

_HERE = Path(__file__).parent
# What a Voilà page needs. Its other routes would list folders and render any notebook.
_VOILA_ROUTES = ("/api/kernels/", "/voila/static/", "/voila/labextensions/")
_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
]
_FORSAKEN_KERNEL_SECONDS = 3600
_MAX_BODY = 64_000
_MAX_MESSAGE = 2_000_000


def serve(sockets: list[socket.socket], log: Path | None, site: Site, *, open_browser: bool) -> None:
    """Serve on `sockets` until Ctrl-C or the terminal closes, then stop every kernel."""
    # ZeroMQ needs a selector loop, which is not the default on Windows.
    loop_factory = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    with (
        tempfile.TemporaryDirectory(prefix="marketmath-") as folder,
        asyncio.Runner(loop_factory=loop_factory) as runner,
    ):
        runner.run(_run(_voila(folder, log, site), sockets, site, open_browser))


async def _run(voila: Voila, sockets: list[socket.socket], site: Site, open_browser: bool) -> None:
    asyncio.get_running_loop().set_exception_handler(_log_unless_a_page_left)
    stop = threading.Event()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_signal: stop.set())
    application = _application(voila, site)
    server = HTTPServer(application, max_body_size=_MAX_BODY)
    server.add_sockets(sockets)
    address = f"http://127.0.0.1:{site.port}/"
    _greet(address, site, voila.identity_provider.secret)
    if open_browser:
        desk = f"teacher/sign-in?ticket={voila.identity_provider.new_ticket()}" if site.is_classroom else ""
        threading.Thread(target=webbrowser.open, args=[address + desk], daemon=True).start()
    # Polling, because on Windows a signal doesn't wake the loop.
    while not stop.is_set():
        await asyncio.sleep(0.1)
    server.stop()
    await voila.kernel_manager.shutdown_all(now=True)
    application.settings["records"].close()


def _greet(address: str, site: Site, secret: str) -> None:
    print(_("Market Math is running at {address}").format(address=address))
    if site.is_classroom:
        print(_("It is open to every device on this network. Records stay in {folder}").format(folder=site.data))
        found = [f"http://{own}:{site.port}" for own in network.addresses()[:1]]
        print(
            *[_("Children go to {address}").format(address=own) for own in found]
            or [_("This computer is not on a network yet.")]
        )
    print(_("The teacher's desk is at {address}").format(address=f"{address}teacher"))
    print(_("The teacher's secret, to keep from the children: {secret}").format(secret=secret))
    print(_("Keep this window open. Press Ctrl-C here to stop."))


def _log_unless_a_page_left(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A reload cuts off whatever its kernel was still sending, and that is no fault."""
    if not isinstance(context.get("exception"), WebSocketClosedError):
        loop.default_exception_handler(context)


def _voila(connection_folder: str, log: Path | None, site: Site) -> Voila:
    """Configured here alone: a voila.json on the machine is not read."""
    config = Config()
    config.VoilaConfiguration.merge(
        Config(
            allow_template_override="NO",
            allow_theme_override="NO",
            extension_allowlist=_EXTENSIONS,
            kernel_spec_manager_class=OwnPython,
            multi_kernel_manager_class=OwnedKernels,
            prelaunch_hook=notebook_pages.before_launch,
            resources={"gettext": _, "cell_trouble": notebook_pages.cell_trouble},
            # The errors go only to our template, which shows no traceback.
            show_tracebacks=True,
        )
    )
    # A lesson's other steps still work when one cell fails or never ends.
    config.VoilaExecutor.merge(
        Config(allow_errors=True, timeout=notebook_pages.CELL_SECONDS, interrupt_on_timeout=True)
    )
    config.OwnedKernels.merge(
        Config(log_file=str(log or ""), allow_tracebacks=False, cull_idle_timeout=_FORSAKEN_KERNEL_SECONDS)
    )
    config.Visitors.secret = secret_in(site.data)
    voila = Voila(
        config=config,
        identity_provider_class=Visitors,
        authorizer_class=Rights,
        kernel_websocket_connection_class=PageConnection,
        root_dir=str(course.ROOT),
        connection_dir=connection_folder,
        log=logging.getLogger("voila"),
    )
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    voila.template_paths.insert(0, str(_HERE / "template"))
    return voila


def _application(voila: Voila, site: Site) -> Application:
    ours = {"voila_configuration": voila.voila_configuration}
    rendering = {**ours, "template_paths": voila.template_paths, "config": voila.config}
    routes: list[Any] = [
        ("/", home.Home, ours),
        (r"/(play|lessons)/([^/]+)", notebook_pages.PupilsNotebook, rendering),
        ("/join/?", class_pages.Join, ours),
        ("/join/here", class_pages.Here, ours),
        ("/teacher/?", notebook_pages.Desk, rendering),
        ("/teacher/sign-in", signing_in.SignIn, ours),
        ("/teacher/lock", signing_in.Lock, ours),
        ("/teacher/plans/?", teacher_pages.Plans, ours),
        (r"/teacher/plans/([^/]+)", teacher_pages.Plan, ours),
        (r"/teacher/(worksheets|keys)/([^/]+)", teacher_pages.Sheets, ours),
        (r"/teacher/games/([^/]+)", teacher_pages.GameSet, ours),
        (r"/teacher/classes/([0-9]{1,19})/(answers\.csv|summary\.csv|results\.xlsx)", record_pages.Export, ours),
        (r"/teacher/classes/([0-9]{1,19})/pages", record_pages.Reports, ours),
        ("/teacher/backup", record_pages.Backup, ours),
        ("/teacher/restore", record_pages.Restore, ours),
        (r"/((?:play|lessons|teacher/\w+)/[^/]+)/", RedirectHandler, {"url": "/{0}"}),
        (r"/static/app/(.*)", StaticFileHandler, {"path": _HERE / "static"}),
        (r"/static/widgets/(.*)", StaticFileHandler, {"path": STATIC}),
        (r"/voila/api/shutdown/(.*)", Leaving),
        (r"/api/kernels/(?P<kernel_id>[\w-]+)/channels", KernelWebsocketHandler),
    ]
    hosts = network.hosts(is_classroom=site.is_classroom)
    settings = voila.init_settings() | {
        "compress_response": True,
        "default_handler_class": pages.Missing,
        "default_handler_args": ours,
        "websocket_max_message_size": _MAX_MESSAGE,
        # Jupyter's own error page needs settings that Voilà lacks. Only a script ever sees this one.
        "jinja2_env": Environment(loader=DictLoader({"error.html": "{{ status_code }}"}), autoescape=True),
        "hosts": hosts,
        "site": site,
        "records": Records(site.data),
        "brakes": {"code": Brake(), "secret": Brake()},
    }
    application = Application(**settings)
    # No route exists for any other Host.
    application.add_handlers(hosts, routes + [r for r in voila.init_handlers() if r[0].startswith(_VOILA_ROUTES)])
    return application
