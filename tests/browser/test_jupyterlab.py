"""The app's own notebook, in JupyterLab."""

import json
import os
import shutil
import subprocess
import sys
import time
from random import Random

import pytest

from kit.app import course
from tests.browser.playing import BLUE_RUG, step_marrakech
from tests.browser.visit import Visit


@pytest.fixture
def lab(tmp_path):
    shutil.copy(course.games()["marrakech"].path, tmp_path)
    folders = {f"JUPYTER_{name}_DIR": str(tmp_path / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--IdentityProvider.token=test",
        # JupyterLab itself would go to the internet for these.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "jupyterlab", *options], cwd=tmp_path, env=os.environ | folders
    ) as process:
        try:
            for _ in range(600):
                if list(tmp_path.glob("RUNTIME/jpserver-*-open.html")):
                    break
                time.sleep(0.1)
            [info] = tmp_path.glob("RUNTIME/jpserver-*.json")
            yield f"http://127.0.0.1:{json.loads(info.read_text())['port']}"
        finally:
            process.terminate()


def test_a_turn_in_jupyterlab_and_again_after_a_reload(browser, lab):
    game = Visit(browser, lab, size=(1500, 1000))
    page = game.page
    page.goto(f"{lab}/lab/tree/play-marrakech.ipynb?token=test")
    page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()
    page.locator(".jp-CodeCell .cm-content").click()
    page.keyboard.press("Control+Enter")
    game.settle()
    game.button("Play!").press("Enter")
    game.settle()
    chance = Random(1)
    for _ in range(4):
        step_marrakech(game, chance)
    assert game.says == "Blue, which way will Assam go?"
    colours = game.colours_on_canvas()
    assert len(colours) > 10
    assert BLUE_RUG not in colours
    assert page.evaluate("[...document.fonts].some(font => font.family === 'MarketMath' && font.status === 'loaded')")

    with page.expect_response(lambda response: response.request.method == "PUT" and "/api/contents/" in response.url):
        page.get_by_role("menuitem", name="File").click()
        page.locator(".lm-Menu [data-command='docmanager:save']").click()
    page.reload()
    game.settle()
    while not game.says.startswith("Yellow"):
        step_marrakech(game, chance)
    assert BLUE_RUG in game.colours_on_canvas()
    assert (game.errors, game.strangers()) == ([], [])
    game.page.close()
