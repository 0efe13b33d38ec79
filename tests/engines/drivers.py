"""Starts WebKit and Firefox under Selenium."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.engines.programs import program

_TOOLBAR_PX = 38
# Imitating one is slow, and a screenshot of a canvas can then hang.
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
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def firefox(folder, size, *, moving):
    options = webdriver.FirefoxOptions()
    options.binary_location = os.environ.get("MARKETMATH_FIREFOX") or program("firefox-esr")
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", int(not moving))
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        frame = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(size[0] + frame[0], size[1] + frame[1])
        yield driver
