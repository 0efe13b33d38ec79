"""Opening a page on a slow device or a poor network, and what happens when it can't be opened."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.playing import give, work_out
from tests.browser.visit import PHONE
from tests.serving import serving

VOILAS_SCRIPT = "**/voila/start.js"
ANYWIDGET = "**/extensions/anywidget/static/remoteEntry*"


def count_loads(visit):
    loads = []
    visit.page.on("request", lambda request: request.is_navigation_request() and loads.append(request.url))
    return loads


def test_a_slow_device_opens_a_lesson_of_99_steps_at_the_first_try(devices, tmp_path):
    cells = [nbformat.v4.new_markdown_cell("# Long\nMany sums."), nbformat.v4.new_code_cell("import kit")]
    for number in range(99):
        cells += [nbformat.v4.new_markdown_cell(f"## S{number}"), nbformat.v4.new_code_cell('kit.practice("sum.next")')]
    (lessons := tmp_path / "lessons").mkdir()
    nbformat.write(nbformat.v4.new_notebook(cells=cells), lessons / "long.ipynb")
    with serving(tmp_path, ["--no-browser", "--port", "0", "--lessons", str(lessons)]) as server:
        tablet = devices(server)
        loads = count_loads(tablet)
        tablet.page.set_default_timeout(240_000)
        tablet.page.context.new_cdp_session(tablet.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        tablet.open("/lessons/long#step-98")
        assert tablet.page.locator(".mm-root:not(.mm-still)").count() == 1
        tablet.next_step()
        give(tablet, work_out(tablet).answer)
        assert (tablet.text(".mm-feedback")[:4], len(loads), tablet.errors) == ("Yes!", 1, [])


def test_words_and_a_picture_come_with_the_page_and_a_slow_script_is_waited_for(devices, server):
    tablet, held = devices(server, PHONE), []
    loads = count_loads(tablet)
    tablet.page.clock.install()
    tablet.page.route("**/widgets/screen.js", lambda route: held.append(route))
    tablet.page.route(ANYWIDGET, lambda route: held.append(route))
    tablet.page.goto(f"{server.address}/lessons/edge-or-corner", wait_until="commit")
    still = tablet.page.locator(".mm-still")
    expect(still.locator(".mm-canvas svg")).to_be_visible()
    expect(tablet.page.locator(".app-prose").first).to_be_in_viewport()
    expect(tablet.page.get_by_role("status").first).to_contain_text("Opening the market")
    words, box = still.locator(".mm-say p").inner_text(), still.locator(".mm-canvas").bounding_box()

    # A minute without the first script, and then longer than anywidget would wait for the second.
    for name, seconds in (("remoteEntry", 60), ("screen.js", 5)):
        while not any(name in route.request.url for route in held):
            tablet.page.wait_for_timeout(50)
        if name == "screen.js":
            tablet.page.wait_for_function("window.jupyterapp?.widgetManager?.registeredModels.size > 7")
            tablet.page.wait_for_timeout(2500)
        tablet.page.clock.run_for(1000 * seconds)
        next(route for route in held if name in route.request.url).continue_()
    assert (tablet.settle().says, still.count(), len(loads), tablet.errors) == (words, 0, 1, [])
    assert tablet.root.locator("canvas").bounding_box() == pytest.approx(box, abs=1)


def test_all_that_voila_needs_to_start_comes_in_one_file(visit):
    """If a new Voilà fails this, list the chunks that it asks for in kit/app/adapter/bundles.py."""
    asked = {url.rpartition("/")[2] for url in visit("/lessons/edge-or-corner").requests if "/voila/" in url}
    assert {name for name in asked if name.endswith(".js")} == {"start.js"}


def test_it_opens_though_voilas_script_runs_after_the_page_has_loaded(devices, server):
    """Firefox does not always hold the load event back for it."""
    tablet = devices(server)
    loads = count_loads(tablet)
    tablet.page.add_init_script(
        """HTMLHeadElement.prototype.append = function (script) {
            const add = () => setTimeout(() => this.appendChild(script));
            document.readyState === "complete" ? add() : addEventListener("load", add, { once: true });
        }"""
    )
    assert (tablet.open("/play/amart").says, len(loads)) == ("How will you play?", 1)


def test_a_tab_that_has_played_on_is_not_shown_the_start(visit):
    game = visit("/play/marrakech")
    game.press("Just me")
    game.page.route(VOILAS_SCRIPT, lambda route: route.fulfill(body="", content_type="text/javascript"))
    game.page.reload()
    expect(game.page.locator(".app-screen")).to_be_attached()
    assert game.page.locator(".mm-still").count() == 0


def test_retries_back_off_and_end_and_then_say_what_to_do(devices, server):
    tablet = devices(server, PHONE)
    loads = count_loads(tablet)
    tablet.page.route(VOILAS_SCRIPT, lambda route: route.abort())
    tablet.page.add_init_script(
        """const wait = setTimeout;
        window.setTimeout = (then, time) => wait(then, time / 10);"""
    )
    tablet.page.goto(f"{server.address}/play/amart")
    advice = tablet.page.get_by_role("alert")
    expect(advice).to_contain_text("check that Market Math is running", timeout=90_000)
    assert len(loads) == 4
    tablet.page.wait_for_function("appKernel.state().then((state) => state === 'gone')")
    audit(tablet)
    tablet.page.unroute(VOILAS_SCRIPT)
    advice.get_by_role("button", name="Try again").click()
    assert tablet.settle().says == "How will you play?"
