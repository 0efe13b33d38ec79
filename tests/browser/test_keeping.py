"""Saved files, and places that outlive a reload, a sleep and a restart."""

import psutil
from playwright.sync_api import expect

from tests.browser.playing import give, work_out
from tests.browser.visit import Visit
from tests.serving import serving


def choose(visit, path):
    with visit.page.expect_file_chooser() as asking:
        visit.press("Open a saved game")
    asking.value.set_files(path)


def test_a_game_is_saved_to_a_file_and_opened_on_another_device(visit, tmp_path):
    game, path = visit("/play/marrakech"), tmp_path / "저장.json"
    game.root.get_by_label("Name of player 1").fill("하늘")
    for label in ("Play!", "Go left", "Menu"):
        game.press(label)
    with game.page.expect_download() as saving:
        game.press("Save this game")
    saving.value.save_as(path)

    other = visit("/play/marrakech")
    # As on a tablet, the page comes back into view just as the file is chosen.
    other.page.evaluate("addEventListener('change', () => document.dispatchEvent(new Event('visibilitychange')), true)")
    choose(other, path)
    expect(other.root.locator(".mm-say p")).to_have_text("하늘, roll the die!")
    other.settle().press("Menu")
    for content, cause in [(path.read_bytes()[:99], "cut short"), (b" " * 30_000_000, "too large")]:
        path.write_bytes(content)
        choose(other, path)
        expect(other.root.get_by_role("alert")).to_contain_text(cause)
        other.settle()
    other.press("Back to the game")
    assert other.says == "하늘, roll the die!"


def test_a_lesson_keeps_its_step_and_its_question_over_a_reload_and_a_change_of_language(visit):
    lesson = visit("/lessons/fill-the-basket#step-4")
    give(lesson, work_out(lesson).answer)
    lesson.press("Next question")
    question, answer = lesson.says, work_out(lesson).answer
    lesson.page.reload()
    assert lesson.settle().says == question

    lesson.page.get_by_role("button", name="Language and display").click()
    with lesson.page.expect_navigation():
        lesson.page.get_by_role("link", name="한국어").click()
    assert lesson.settle().says != question
    assert lesson.page.url.endswith("?lang=ko#step-4")
    lesson.answer(answer)
    assert lesson.root.locator(".mm-mark.mm-solved").count() == 2


def test_a_page_that_wakes_to_a_lost_kernel_or_a_restarted_server_returns_to_its_game(browser, tmp_path):
    def wake(game):
        with game.page.expect_navigation():
            game.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return game.settle()

    with serving(tmp_path) as server:
        game = Visit(browser, server.address).open("/play/marrakech")
        game.press("Play!")
        for kernel in psutil.Process(server.process.pid).children():
            kernel.kill()
        wake(game).press("Go left")
    with serving(tmp_path, ["--no-browser", "--port", str(server.port)]):
        assert wake(game).says == "Red, roll the die!"
        game.close()
