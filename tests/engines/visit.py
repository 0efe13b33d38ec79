"""A visit under Selenium, with as much of `tests.browser.visit` as the players in `tests.browser.playing` use."""

import io
from dataclasses import dataclass

from PIL import Image
from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    StaleElementReferenceException,
)
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.engines.programs import ROOT

SCREENSHOTS = ROOT / "build" / "engines"
_PATIENCE_SECONDS = 90
_IN_VIEW = ".app-step:not([hidden])"
_NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    IndexError,
    JavascriptException,
    StaleElementReferenceException,
)
_FIND = """const [selector, name] = arguments;
    const nameOf = (it) => it.getAttribute("aria-label") ?? it.innerText.replace(/\\s+/g, " ").trim();
    const shown = [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length);
    const found = shown.filter((it) => name === null || nameOf(it) === name);"""
# WebKit's driver can't read the console, so a page is listened to from its first screen on.
_ERRORS = """if (!window.errors) {
        window.errors = [];
        addEventListener("error", (event) => errors.push(event.message));
        addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
        console.error = (...parts) => errors.push(parts.join(" "));
    }
    return window.errors;"""
_TEXT = """const copy = arguments[0].cloneNode(true);
    for (const math of copy.querySelectorAll("math")) math.replaceWith(math.getAttribute("alttext"));
    return copy.textContent;"""


@dataclass(frozen=True)
class Locator:
    """The visible elements that match a selector and have a name, looked for afresh at each use."""

    visit: "Visit"
    selector: str
    name: str | None = None
    index: int = 0

    def all(self):
        return self.evaluate_all("all => all")

    def use(self, action):
        """Waits until the element is there, and will take the action."""
        return self.visit.until(lambda: [action(self.all()[self.index])], self)[0]

    def locator(self, selector, name=None):
        return Locator(self.visit, f"{self.selector} :is({selector})", name)

    def nth(self, index):
        return Locator(self.visit, self.selector, self.name, index)

    @property
    def first(self):
        return self.nth(0)

    def count(self):
        return self.evaluate_all("all => all.length")

    def get_attribute(self, name):
        return self.use(lambda element: element.get_dom_attribute(name))

    def evaluate_all(self, function):
        return self.visit.driver.execute_script(f"{_FIND} return ({function})(found)", self.selector, self.name)

    def texts(self):
        return self.evaluate_all("all => all.map((it) => it.textContent)")

    def click(self):
        self.use(lambda element: element.click())

    def type(self, text):
        self.use(lambda element: element.clear())
        self.use(lambda element: element.send_keys(text))


class Visit:
    def __init__(self, driver, name, address):
        self.driver, self.name, self.address = driver, name, address
        self.page, self.root = Locator(self, "body"), Locator(self, f"{_IN_VIEW} .mm-root")

    def until(self, condition, what=""):
        return WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.03, _NOT_YET).until(lambda _: condition(), str(what))

    def go(self, path):
        self.driver.get(self.address + path)
        return self

    def settle(self):
        self.until(self.page.locator(f"{_IN_VIEW} .mm-ready:not(.mm-busy)").count, "The screen is not ready.")
        assert self.driver.execute_script(_ERRORS) == []
        return self

    def button(self, name):
        return self.root.locator("button", name)

    def has(self, name):
        return self.button(name).count() > 0

    def press(self, control):
        (self.button(control) if isinstance(control, str) else control).click()
        self.settle()

    def answer(self, text):
        self.root.locator("[name=answer]").type(f"{text}{Keys.ENTER}")
        self.settle()

    def next_step(self):
        current = self.page.locator(".app-steps [aria-current=step]")
        before = current.get_attribute("href")
        self.page.locator("button", "Next step").click()
        self.until(lambda: current.get_attribute("href") != before, "The step is the same.")
        self.settle()

    def open_step(self, name):
        link = self.page.locator(".app-steps a", name)
        link.click()
        self.until(lambda: link.get_attribute("aria-current") == "step", "The step is the same.")
        return self.settle()

    def text(self, selector):
        return self.root.locator(selector).use(lambda element: self.driver.execute_script(_TEXT, element))

    @property
    def says(self):
        return self.text(".mm-say p")

    def colours_on_canvas(self):
        [box] = self.root.locator("canvas").evaluate_all("all => all.map((it) => it.getBoundingClientRect().toJSON())")
        image = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        image = image.crop([box[side] for side in ("left", "top", "right", "bottom")])
        return {colour for count, colour in image.getcolors(image.width * image.height) if count > 30}

    def overflow(self):
        """How far the page can scroll, sideways and down."""
        script = (
            "const it = document.documentElement; return [it.scrollWidth - innerWidth, it.scrollHeight - innerHeight]"
        )
        return tuple(max(0, length) for length in self.driver.execute_script(script))

    def photograph(self, name):
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(SCREENSHOTS / f"{self.name}-{name}.png")
