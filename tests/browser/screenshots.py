"""Takes the README's pictures from the running app: python -m tests.browser.screenshots"""

import re
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.playing import give, step_amart, step_marrakech, work_out
from tests.browser.visit import Visit
from tests.serving import serving

FOLDER = Path(__file__).parents[2] / "docs" / "screenshots"


def save(visit, name):
    visit.page.mouse.move(0, 0)
    visit.page.screenshot(path=FOLDER / f"{name}.png")


def take_all(visit):
    game = visit.open("/play/amart")
    game.press("4")
    game.press(game.root.get_by_role("button", name="Expert"))
    game.press("Play!")
    while game.root.locator(".mm-log li").count() < 30 or "choose" not in game.says:
        step_amart(game)
    save(game, "amart")

    game, chance = visit.open("/play/marrakech"), Random(1)
    game.press("Play!")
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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, serving(Path(data)) as server, sync_playwright() as playwright:
        take_all(Visit(launch(playwright), server.address))
