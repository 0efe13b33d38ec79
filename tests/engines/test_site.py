"""The static site in WebKit and in Firefox, first from its server and then without it."""

from tests.browser.playing import give, picture_words, step_amart, work_out
from tests.browser.visit import TABLET_ON_ITS_SIDE
from tests.site import hosted


def test_lessons_follow_one_another_with_the_server_gone(device, site_folder):
    with hosted.serving(site_folder) as site:
        child = device("site", site, TABLET_ON_ITS_SIDE, moving=True).go("/lessons/double/").settle()
        child.driver.execute_script("window.isTheSame = true")
        child.press("2 of us")
        step_amart(child)
        child.photograph("game")
        before = child.says, picture_words(child)
        child.page.locator("a", "Home").click()
        child.until(child.page.locator(".site-offline[data-state=ready]").count, "The site was not kept.")

    # This Python began before there was a service worker, and has not had SymPy yet.
    child.page.locator(".app-home-main:not(.app-unfilled) a[href*='lessons/the-hidden-card/']").click()
    give(child.open_step("Practise"), work_out(child).answer)
    assert child.text(".mm-feedback").startswith("Yes!")
    child.photograph("sympy")
    assert child.overflow() == (0, 0)

    child.driver.execute_script("history.go(-3)")
    child.until(lambda: "Double" in child.driver.title, "Back led elsewhere.")
    assert (child.settle().says, picture_words(child)) == before
    assert child.driver.execute_script("return window.isTheSame")
    child.go("/lessons/double/?lang=en")
    assert (child.settle().says, picture_words(child)) == before
