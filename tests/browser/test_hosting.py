"""The shipped configuration on a real JupyterHub, whose own proxy ends TLS."""

import os
import re
import socket
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from playwright.sync_api import expect

from tests.browser.hub_proxy import proxy
from tests.browser.playing import give, work_out
from tests.browser.visit import TABLET

SHIPPED = Path(__file__).parents[2] / "deploy" / "jupyterhub_config.py"
FOR_THE_TEST = """
load_subconfig({shipped!r})
c.JupyterHub.public_url = c.JupyterHub.bind_url = "https://127.0.0.1:{0}/school/"
c.JupyterHub.hub_port = {1}
c.JupyterHub.ssl_key = c.JupyterHub.ssl_cert = "tls.pem"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = False
c.Authenticator.allowed_users = {{"first", "second"}}
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
"""


def certificate():
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=127.0.0.1")
    made = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(1)).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    return key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()) + made.public_bytes(
        pem
    )


def is_free(port):
    """The Hub binds its ports seconds later. So they come from below those that the system hands to other tests."""
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture
def hub(tmp_path):
    assert proxy(), "Run python -m tests.browser.hub_proxy first."
    ports = list(islice(filter(is_free, range(21_000, 22_000)), 3))
    (tmp_path / "tls.pem").write_bytes(certificate())
    settings = FOR_THE_TEST.format(*ports, shipped=str(SHIPPED), proxy=proxy(), homes=str(tmp_path / "{username}"))
    (tmp_path / "jupyterhub_config.py").write_text(settings)
    log, direct = tmp_path / "hub.log", {name: it for name, it in os.environ.items() if "proxy" not in name.lower()}
    with (
        log.open("w") as output,
        subprocess.Popen(
            [sys.executable, "-m", "jupyterhub"], cwd=tmp_path, env=direct, stdout=output, stderr=output
        ) as process,
    ):
        try:
            while "JupyterHub is now running" not in log.read_text():
                with pytest.raises(subprocess.TimeoutExpired):
                    process.wait(0.5)
            yield SimpleNamespace(address=f"https://127.0.0.1:{ports[0]}/school")
        finally:
            family = psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
            process.terminate()
            process.wait(60)
            for left in psutil.wait_procs(family, 5)[1]:
                left.kill()
            print(log.read_text()[-6000:])


def sign_in(visit, name):
    visit.page.goto(f"{visit.address}/")
    visit.page.get_by_label("Username").fill(name)
    visit.page.get_by_label("Password").fill("any")
    visit.page.get_by_label("Password").press("Enter")
    return visit


def test_two_teachers_and_a_pupil_on_jupyterhub(hub, devices, tmp_path):
    first, second = (sign_in(devices(hub, ignore_https_errors=True), name) for name in ("first", "second"))
    first.settle().press("Start a class")
    assert first.page.url == f"{hub.address}/user/first/teacher"
    first.root.locator("[name=names]").fill("Ada")
    for label in ("Check these names", "Save 1 name", "Choose a lesson"):
        first.press(label)
    first.root.locator("[name=page]").select_option("lessons/fill-the-basket")
    for label in ("Send everyone", "4 Practise", "Let children join"):
        first.press(label)

    board = SimpleNamespace(address=f"https://{first.text('.mm-address')}")
    assert board.address == f"{hub.address}/user/first"
    ada = devices(board, TABLET, ignore_https_errors=True).join(first.text(".mm-code"), "Ada").settle()
    give(ada, work_out(ada).answer)
    first.press("Back to the desk")
    expect(first.root.locator("tr", has_text="Ada")).to_contain_text("1/1")
    assert (
        ada.errors,
        {(it["secure"], it["path"]) for it in ada.page.context.cookies() if "device" in it["name"]},
    ) == ([], {(True, "/school/user/first/")})
    assert ada.page.request.get(f"{board.address}/health").json() == {"status": "ok", "kernels": 2, "limit": 60}

    assert second.settle().has("Start a class")
    assert second.page.get_by_role("link", name=re.compile("Quit|Show the secret")).count() == 0
    assert {first.page.request.get(f"{board.address}/teacher/{it}").status for it in ("secret", "stop")} == {404}
    for path in ("teacher", "teacher/backup"):
        assert second.page.goto(f"{board.address}/{path}").status == 403
    secret = next((tmp_path / "first").rglob("teacher.secret")).read_text()
    token = next(it["value"] for it in ada.page.context.cookies() if it["name"] == "_xsrf")
    ada.page.request.post(f"{board.address}/teacher/sign-in", form={"secret": secret, "_xsrf": token})
    ada.page.goto(f"{board.address}/teacher")
    expect(ada.page).to_have_url(re.compile("/hub/login"))
    assert [path.relative_to(tmp_path).parts[0] for path in sorted(tmp_path.rglob("records.sqlite"))] == [
        "first",
        "second",
    ]
    assert not any("Traceback" in path.read_text() for path in tmp_path.rglob("marketmath.log"))
