"""The widgets in JupyterLab."""

import json
import os
import shutil
import subprocess
import sys
import time
from random import Random

import nbformat
import pytest
from playwright.sync_api import expect

from kit.course import lessons
from tests.browser.playing import BLUE_RUG, step_marrakech, work_out
from tests.browser.visit import Visit

CELLS = ['import kit; kit.practice("sum.next", seed=1)', "kit.play_marrakech(seed=1)", "kit.play_amart()"]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    tmp_path = tmp_path_factory.mktemp("lab")
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "keys.ipynb")
    shutil.copy(lessons.games()["marrakech"].path, tmp_path)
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


class CellVisit(Visit):
    """Sees only the screen of the cell that it ran last."""

    @property
    def root(self):
        return self.cell.locator(".mm-root")

    def settle(self):
        self.cell.locator(".mm-ready:not(.mm-busy)").wait_for()
        return self

    def run(self, number):
        self.cell = self.page.locator(".jp-CodeCell", has_text=CELLS[number])
        self.cell.locator(".cm-content").click()
        self.page.keyboard.press("Control+Enter")
        self.settle()


def test_keys_go_to_the_screen_and_never_to_the_notebook(browser, lab):
    visit = CellVisit(browser, lab, size=(1500, 1000))
    page, keys = visit.page, visit.page.keyboard
    page.goto(f"{lab}/lab/workspaces/keys/tree/keys.ipynb?token=test")
    page.get_by_text("Python 3 (ipykernel) | Idle").wait_for()

    def type_commands():
        # JupyterLab waits a moment before it obeys a key.
        keys.type("axmdd", delay=60)
        assert visit.root.evaluate("root => root.contains(document.activeElement)")

    visit.run(0)
    visit.root.locator(".mm-say p").click()
    type_commands()
    visit.root.locator("[name=answer]").click()
    keys.type(str(work_out(visit).answer))
    keys.press("Enter")
    expect(visit.button("Next question")).to_be_focused()
    type_commands()

    visit.run(1)
    visit.press("Set up a board")
    visit.button("Start on A1").focus()
    keys.press("ArrowDown")
    keys.press("ArrowRight")
    expect(visit.button("Start on B2")).to_be_focused()
    keys.press("Space")
    expect(visit.button("Lay on B2 and B3")).to_be_visible()
    type_commands()

    visit.run(2)
    visit.press("Play!")
    visit.root.get_by_label("Red's notepad").click()
    keys.type("7\n+3")
    expect(visit.root.get_by_label("Red's notepad")).to_have_value("7\n+3")

    with page.expect_response(lambda response: response.request.method == "PUT" and "/api/contents/" in response.url):
        keys.press("ControlOrMeta+s")
    cells = page.request.get(f"{lab}/api/contents/keys.ipynb?token=test").json()["content"]["cells"]
    assert [(cell["cell_type"], cell["source"]) for cell in cells] == [("code", source) for source in CELLS]
    page.close()
