import errno
import os
import signal
import socket
import subprocess
import sys

import psutil
import pytest

from kit.app.command import main
from tests.browser_stub import BrowserStub
from tests.client import Client
from tests.kernel_page import KernelPage
from tests.serving import COMMAND, serving

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals or programs")


def run(*options):
    return subprocess.run([*COMMAND, *options], capture_output=True, text=True, timeout=60)


def test_it_listens_on_loopback_alone(server):
    listening = [c.laddr for c in psutil.Process(server.process.pid).net_connections() if c.status == "LISTEN"]
    assert listening == [("127.0.0.1", server.port)]


def test_a_taken_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", str(port))
    assert result.returncode == 1
    assert f"Port {port} is already in use" in result.stderr
    assert "--port" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(("first", "second"), [("127.0.0.1", ["--classroom"]), ("0.0.0.0", [])])
def test_a_taken_port_is_noticed_where_the_system_would_share_it(first, second, data, monkeypatch, capsys):
    def bind_as_a_mac_does(_socket, address):
        if address == (first, 8866):
            raise OSError(errno.EADDRINUSE, "Address already in use")

    monkeypatch.setattr(socket.socket, "bind", bind_as_a_mac_does)
    monkeypatch.setattr(socket.socket, "listen", lambda *_arguments: pytest.fail("It took the port."))
    with pytest.raises(SystemExit, match="--port"):
        main(["--port", "8866", "--data", str(data), *second])
    assert "Port 8866 is already in use" in capsys.readouterr().err


def test_with_no_port_given_a_second_app_takes_the_next(tmp_path):
    with serving(tmp_path, ["--no-browser"]) as first, serving(tmp_path, ["--no-browser"]) as second:
        assert second.port > first.port
        assert f"Port {first.port} is already in use" in second.said


@pytest.mark.parametrize(("options", "cause"), [(["--port", "70000"], "0 to 65535"), (["--language", "xx"], "zh-Hant")])
def test_a_wrong_option_is_explained(options, cause):
    result = run(*options)
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_it_runs_without_a_data_folder(tmp_path):
    (tmp_path / "file").write_text("kept")
    with serving(tmp_path / "file") as server:
        assert "No log can be kept" in server.said
        assert "widget-view+json" in server.get("/play/marrakech")[1]
    assert (tmp_path / "file").read_text() == "kept"


@posix_only
def test_a_browser_is_opened_at_the_address(tmp_path):
    browser = BrowserStub(tmp_path)
    with serving(tmp_path, ["--port", "0"], env={**os.environ, "BROWSER": str(browser.program)}) as server:
        assert browser.next_address() == f"{server.address}/"


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_stopping_it_stops_every_kernel(tmp_path, name):
    with serving(tmp_path) as server:
        server.get("/play/marrakech")
        server.get("/play/marrakech")
        kernels = server.kernels
        assert len(kernels) >= 2
        server.process.send_signal(getattr(signal, name))
        assert server.process.wait(30) == 0
        assert not [kernel for kernel in kernels if kernel.is_running()]
        assert server.process.stdout.read().splitlines()[-1] == "Market Math has stopped."
        assert "Traceback" not in server.log


def test_the_teacher_alone_sees_the_secret_and_stops_it(tmp_path):
    with serving(tmp_path) as server:
        child = Client(server.address)
        for status, page in (child.get("/teacher/secret"), child.get("/teacher/stop"), child.post("/teacher/stop")):
            assert (status, server.secret in page) == (403, False)
        assert server.secret in server.get("/teacher/secret")[1]
        assert server.teacher.response.headers["Cache-Control"] == "no-store"
        desk = KernelPage(server.teacher, "/teacher")
        assert 'href="/teacher/stop"' in desk.html
        assert "Show the secret" in desk.text
        assert "Stop Market Math?" in server.get("/teacher/stop")[1]
        assert server.teacher.send("/teacher/stop", b"")[0] == 403  # As another site's form would send it.
        assert "Just me" in KernelPage(child, "/play/marrakech").controls

        kernels = server.kernels
        assert "Market Math has stopped." in server.teacher.post("/teacher/stop")[1]
        assert server.process.wait(30) == 0
        assert not [kernel for kernel in kernels if kernel.is_running()]


def test_jupyter_settings_on_the_machine_do_not_disturb_it(tmp_path):
    kernel = tmp_path / "kernels" / "python3"
    kernel.mkdir(parents=True)
    (kernel / "kernel.json").write_text('{"argv": ["no-such-python"], "display_name": "Old", "language": "python"}')
    (tmp_path / "voila.json").write_text('{"VoilaConfiguration": {"template": "no-such-template"}}')
    with serving(tmp_path, cwd=tmp_path, env={**os.environ, "JUPYTER_PATH": str(tmp_path)}) as server:
        assert "widget-view+json" in server.get("/play/marrakech")[1]


def test_the_rules_load_without_widgets_or_sympy():
    code = "import sys, kit.games.amart, kit.games.marrakech; print({'sympy', 'ipywidgets'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
