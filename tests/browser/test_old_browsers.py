"""Chromium, made to lack what older browsers lack."""

import pytest
from playwright.sync_api import expect

from kit.locales import _, speaking
from tests.browser.audit import audit
from tests.browser.playing import give, work_out
from tests.browser.visit import PHONE, TABLET
from tests.serving import serving

AS_ON_IPADOS_16 = """
    delete AbortSignal.any;
    delete Promise.withResolvers;
    delete Object.groupBy;
    delete URL.canParse;
    delete window.requestIdleCallback;
    delete window.OffscreenCanvas;
    delete Document.prototype.adoptedStyleSheets;
"""
TOO_OLD = {
    "Chrome 108": "delete window.MathMLElement",
    "iPadOS 15": "CSS.supports = (property) => property !== 'container-type'",
    "Firefox 115": "CSS.supports = (property) => !property.includes(':has')",
    "Internet Explorer": "delete window.CSS; delete window.stop",
}


def test_a_lesson_opens_and_takes_an_answer_without_the_newer_functions(devices, server):
    lesson = devices(server, TABLET, touch=True)
    lesson.page.add_init_script(AS_ON_IPADOS_16)
    lesson.open("/lessons/fill-the-basket#step-4")
    give(lesson, work_out(lesson).answer)
    assert lesson.text(".mm-feedback").startswith("Yes!")
    assert lesson.errors == []

    reasons = lesson.page.evaluate("""() => {
        const [first, second] = [new AbortController(), new AbortController()];
        const either = AbortSignal.any([first.signal, second.signal]), before = either.aborted;
        second.abort("second");
        first.abort("first");
        return [before, either.reason, AbortSignal.any([first.signal, second.signal]).reason];
    }""")
    assert reasons == [False, "second", "first"]
    lesson.close()


def test_the_panel_behind_the_globe_opens_and_closes(visit):
    page = visit("/play/amart", size=PHONE).page
    globe, panel = page.get_by_role("button", name="Language and display"), page.locator("#settings")
    link = panel.get_by_role("link", name="English")
    for close in (globe.click, page.locator("h1").click, page.get_by_role("button", name="Just me").focus):
        globe.click()
        expect(globe).to_have_attribute("aria-expanded", "true")
        link.click(trial=True)  # Nothing covers it.
        close()
        expect(panel).to_be_hidden()
    globe.press("Enter")
    page.keyboard.press("Tab")
    expect(link).to_be_focused()
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(globe).to_be_focused()


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    """No other test's kernels are in its count."""
    with serving(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.mark.parametrize(
    ("old", "path", "language"),
    [
        ("Chrome 108", "/", "en"),
        ("iPadOS 15", "/lessons/checkout", "ko"),
        ("Firefox 115", "/play/amart", "zh-Hant"),
        ("Internet Explorer", "/teacher", "en"),
    ],
)
def test_an_older_browser_is_told_so_and_keeps_no_kernel(devices, own_server, old, path, language):
    visit = devices(own_server, PHONE)
    page = visit.page
    page.add_init_script(TOO_OLD[old])
    page.goto(f"{visit.address}{path}?lang={language}", wait_until="commit")
    with speaking(language):
        expect(page.get_by_role("heading", level=1)).to_have_text(_("This browser is too old for Market Math."))
    expect(page.locator("script")).to_have_count(0)  # So nothing can load it again.
    assert [url for url in visit.requests if url.startswith(f"{visit.address}{path}?")] == [
        f"{visit.address}{path}?lang={language}"
    ]
    page.wait_for_load_state()
    audit(visit)
    for _try in range(200):
        if not (kernels := page.request.get(f"{visit.address}/health").json()["kernels"]):
            break
        page.wait_for_timeout(100)
    assert kernels == 0
