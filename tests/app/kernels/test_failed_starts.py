"""A kernel that can't start is reported once, with its cause, and nothing tries for ever."""

import sys
import time
from os import environ, pathsep

import pytest

from tests.client import Client
from tests.kernel_page import KernelPage
from tests.serving import eventually, is_running, serving

GAME = "/play/marrakech"
CAUSE = "DLL load failed"
AT_A_PROXY = ["--no-browser", "--port", "0", "--public-url", "http://127.0.0.1"]
"""Where not everyone is the teacher."""
FAILED = "A kernel could not start"
IMPATIENT = [
    sys.executable,
    "-c",
    "from kit.app import command; from kit.app.adapter import client; client.START_SECONDS = 1; command.main()",
]


def with_a_broken_library(folder, start, code=f"raise OSError({CAUSE!r})"):
    """The environment, and the file to delete to mend it. Only kernels import ipycanvas."""
    broken = folder / "broken" / "ipycanvas.py"
    broken.parent.mkdir()
    broken.write_text(code)
    path = pathsep.join([str(broken.parent), *filter(None, [environ.get("PYTHONPATH")])])
    return {**environ, "MARKETMATH_START": start, "PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "1"}, broken


def said_by(server):
    server.process.terminate()
    return server.process.stdout.read()


@pytest.mark.parametrize("start", ["fork", "spawn"])
def test_the_cause_is_told_once_and_a_mended_app_goes_on(tmp_path, start):
    env, broken = with_a_broken_library(tmp_path, start)
    with serving(tmp_path, AT_A_PROXY, env=env) as server:
        eventually(lambda: FAILED in server.log)
        time.sleep(3)  # Long enough for more spares to be tried, if they were.
        assert server.log.count(FAILED) <= 2
        child = Client(server.address)
        status, page = child.get(GAME)
        assert (status, "Ask your teacher" in page, CAUSE in page, "setTimeout" in page) == (500, True, False, False)
        status, page = server.get("/teacher")
        assert (status, f"The cause: OSError: {CAUSE}" in page) == (500, True)

        broken.unlink()
        assert "Just me" in KernelPage(child, GAME).controls
        said = said_by(server)
    assert (said.count(CAUSE), "Traceback" in said, "Traceback" in server.log) == (1, False, True)


def test_a_kernel_that_never_answers_is_ended_and_reported(tmp_path):
    env, _broken = with_a_broken_library(tmp_path, "spawn", "import time; time.sleep(60)")
    with serving(tmp_path, command=IMPATIENT, env=env) as server:
        eventually(lambda: FAILED in server.log)
        status, page = Client(server.address).get(GAME)
        assert (status, "no answer in 1 seconds" in page) == (500, True)
        eventually(lambda: not server.kernels)
        assert said_by(server).count("no answer in 1 seconds") == 1


def test_a_spare_that_is_killed_as_it_starts_is_not_given_to_a_page(tmp_path):
    env, broken = with_a_broken_library(
        tmp_path, "spawn", "import os, time; open(f'{__file__}.{os.getpid()}', 'w').close(); time.sleep(60)"
    )
    with serving(tmp_path, env=env) as server:
        child = Client(server.address)
        eventually(lambda: len(list(broken.parent.glob("*.py.*"))) == len(server.kernels) > 0)
        broken.unlink()
        for spare in (spares := server.kernels):
            spare.kill()
        eventually(lambda: not any(map(is_running, spares)))
        assert "Just me" in KernelPage(child, GAME).controls
