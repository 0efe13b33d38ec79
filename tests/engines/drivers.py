"""Starts WebKit and Firefox under Selenium."""

import io
import os
import subprocess
from contextlib import contextmanager

from PIL import ImageGrab
from selenium import webdriver

from tests.engines.programs import program

_TOOLBAR_PX = 38
# Imitating one is slow.
_NO_GRAPHICS_CARD = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}


@contextmanager
def _running(name, *arguments):
    with subprocess.Popen([program(name), *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def _display(width, height):
    """WebKitGTK has no headless mode. This window manager makes its window fill the screen."""
    with _running("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{width}x{height}x24") as xvfb:
        display = f":{int(xvfb.stdout.readline())}"
        with _running("matchbox-window-manager", "-display", display, "-use_titlebar", "no"):
            yield display


class _WebKit(webdriver.WebKitGTK):
    def get_screenshot_as_png(self):
        """From the display, since the driver's own screenshot often never comes."""
        self.execute_async_script("requestAnimationFrame(() => setTimeout(arguments[0], 200))")
        screen, png = ImageGrab.grab(xdisplay=self.service.env["DISPLAY"]), io.BytesIO()
        screen.crop((0, _TOOLBAR_PX, *screen.size)).save(png, "PNG")
        return png.getvalue()


@contextmanager
def webkit(folder, size, *, moving):
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "settings.ini").write_text(f"[Settings]\ngtk-enable-animations={int(moving)}\n")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    own = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    with _display(size[0], size[1] + _TOOLBAR_PX) as display:
        environment = os.environ | own | _NO_GRAPHICS_CARD | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with _WebKit(options, service) as driver:
            yield driver


@contextmanager
def firefox(folder, size, *, moving):
    options = webdriver.FirefoxOptions()
    options.binary_location = os.environ.get("MARKETMATH_FIREFOX") or program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", int(not moving))
    # Or a bar above the page says that this machine has no voice.
    options.set_preference("media.webspeech.synth.dont_notify_on_error", True)
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(*size)
        width, height = driver.execute_script("return [innerWidth, innerHeight]")
        driver.set_window_size(2 * size[0] - width, 2 * size[1] - height)
        yield driver
