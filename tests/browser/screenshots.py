"""Takes the manual's pictures from the running app: python -m tests.browser.screenshots"""

import base64
import io
import re
import tempfile
from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.jupyter import CellVisit, jupyter, write
from tests.browser.playing import give, step_amart, step_marrakech, work_out
from tests.browser.visit import Visit
from tests.serving import CLASSROOM, serving

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"


def save(visit, name):
    visit.page.mouse.move(0, 0)
    visit.page.screenshot(path=FOLDER / f"{name}.png")


def take_all(visit):
    game = visit.open("/play/amart")
    game.press("More choices")
    game.press("4")
    game.press(game.root.get_by_role("button", name="Expert"))
    game.press("Play!")
    while game.root.locator(".mm-log li").count() < 30 or "choose" not in game.says:
        step_amart(game)
    save(game, "amart")

    game, chance = visit.open("/play/marrakech"), Random(1)
    game.press("Together")
    game.press("3 of us")
    while game.root.locator(".mm-log li").count() < 60 or not re.search(
        "for [4-9] squares", " ".join(game.root.locator(".mm-payment").all_text_contents())
    ):
        step_marrakech(game, chance)
    save(game, "marrakech")

    lesson = visit.open("/lessons/fill-the-basket#step-5")
    for card in (9, 6, 8, 7):
        lesson.press(f"Card {card}")
    save(lesson, "fill-the-basket")

    lesson = visit.open("/lessons/edge-or-corner#step-4")
    give(lesson, work_out(lesson).slips["joined-corners"][0])
    save(lesson, "edge-or-corner")

    visit.page.goto(f"{visit.address}/teacher/worksheets/make-tens")
    save(visit, "worksheet")


def film(visit):
    """One turn of Marrakech, as a GIF."""
    game, frames = visit.open("/play/marrakech"), []
    game.press("Learn to play")
    camera = game.page.context.new_cdp_session(game.page)

    def keep(frame):
        camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})
        if not frames or frame["metadata"]["timestamp"] - frames[-1][0] > 0.06:
            frames.append((frame["metadata"]["timestamp"], base64.b64decode(frame["data"])))

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"maxWidth": 720})
    for label in ("Go up", "Roll", "Go on"):
        game.page.wait_for_timeout(900)
        game.press(label)
    game.root.locator("[data-rug] .mm-rug").hover()
    game.page.mouse.down()
    square = game.button("Start on D2").bounding_box()
    game.page.mouse.move(square["x"] + square["width"] / 2, square["y"] + square["height"], steps=40)
    game.page.wait_for_timeout(400)
    game.page.mouse.up()
    game.page.wait_for_timeout(1500)
    pictures = [Image.open(io.BytesIO(png)).convert("RGB") for _time, png in frames]
    palette = pictures[len(pictures) * 2 // 3].quantize(128)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    lasting = [round(1000 * (after[0] - frame[0])) for frame, after in pairwise(frames)]
    first.save(FOLDER / "a-turn.gif", save_all=True, append_images=rest, duration=[*lasting, 1500], loop=0)


def take_the_desk(desk):
    desk.press("Look round with a made-up class")
    save(desk, "desk")
    desk.press(desk.root.get_by_role("button", name="Badger").last)
    save(desk, "child")
    desk.press("Back to the desk")
    desk.press("Files")
    desk.root.get_by_text("The records are in").evaluate("line => line.hidden = true")
    save(desk, "files")
    desk.press("Mistakes")
    save(desk, "mistakes")
    desk.press(desk.button("Reteach").first)
    save(desk, "reteach")
    desk.press("Cancel")
    desk.press("Progress")
    save(desk, "map")
    desk.press("Before and after")
    save(desk, "before-and-after")
    parents = desk.root.get_by_role("link", name="Pages for parents").get_attribute("href")
    for label in ("Files", "Write or open a quiz", "Area or perimeter?"):
        desk.press(label)
    save(desk, "quiz")
    desk.press("Back")
    desk.press("Back to the desk")
    desk.press("Answers")
    desk.root.locator("[name=step]").select_option("5")
    expect(desk.root.locator("[name=kind]")).to_have_value("explanations")
    desk.settle().root.locator("[name=kind]").select_option("screens")
    expect(desk.root.locator(".mm-explanation")).to_have_count(0)
    desk.press(desk.root.get_by_role("button", name="Side by side"))
    desk.press(desk.root.get_by_role("switch", name="Show marks"))
    save(desk, "side-by-side")
    desk.press("Back to the desk")
    desk.press("Tables")
    desk.press("Deal the class")
    save(desk, "tables")
    desk.press("New class")
    desk.root.locator("[name=names]").fill("Fox, Owl, Badger, Otter, Hare, Panda, Seal, Tiger")
    desk.press("Check these names")
    save(desk, "class-list")
    for label in ("Save 8 names", "Let children join"):
        desk.press(label)
    desk.root.locator(".mm-address").evaluate("address => address.textContent = '192.168.1.20:8866'")
    save(desk, "join")
    desk.page.goto(desk.address + parents)
    save(desk, "parents")


def take_a_notebook(browser, folder):
    cell = """import kit
from ipywidgets import IntSlider, VBox, link
from kit.games import marrakech

game = marrakech.Game(players=3, seed=7)
for turn in range(12):
    game.turn("left"), game.roll(), game.lay(*game.board.legal_rugs(game.assam[0])[0])

steps = kit.step_through(game)
slider = IntSlider(value=32, max=steps.max)
link((slider, "value"), (steps, "move"))
VBox([slider, steps])"""
    write(folder / "linked.ipynb", [cell])
    with jupyter(folder) as address:
        visit = CellVisit(browser, address, (1366, 900)).open_notebook("JupyterLab", "linked").run(cell)
        visit.page.get_by_role("button", name="No", exact=True).click()  # To Jupyter's news.
        visit.page.keyboard.press("Control+b")
        visit.page.wait_for_timeout(1000)
        save(visit, "notebook")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        serving(Path(data), CLASSROOM) as server,
        sync_playwright() as playwright,
    ):
        teacher = Visit(launch(playwright), server.address).sign_in(server)
        take_the_desk(teacher.open("/teacher"))
        take_all(teacher)
        film(Visit(teacher.page.context.browser, server.address, (1180, 700), moving=True).sign_in(server))
        take_a_notebook(teacher.page.context.browser, Path(data))
