"""Finds a Chromium for the tests. Run as a program, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
]


def installed():
    """MARKETMATH_BROWSER if it is set, or else an installed browser, or else None for Playwright's own."""
    places = [place for place in map(os.path.expandvars, PLACES) if Path(place).exists()]
    return next(filter(None, [os.environ.get("MARKETMATH_BROWSER"), *map(shutil.which, NAMES), *places]), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=installed(), args=["--disable-quic"])


def trouble():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error as error:
            return error.message
    return None


def fetch_fonts():
    """Tablets and laptops have Korean and Chinese letters. A bare Linux machine has only empty boxes."""
    is_debian_root = shutil.which("apt-get") and os.geteuid() == 0
    if is_debian_root and not (shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ko"])):
        run([["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "fontconfig", "fonts-noto-cjk"]])


def run(commands):
    for command in commands:
        subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


def main():
    fetch_fonts()
    if not trouble():
        return
    ways = [[[sys.executable, "-m", "playwright", "install", "chromium"]]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        # Debian's build brings the system libraries that a bare machine lacks.
        ways.insert(0, [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]])
    for commands in ways:
        print("No browser was found, so running:", " ".join(commands[-1]), flush=True)
        run(commands)
        if not trouble():
            return
    sys.exit(f"{trouble()}\nThe tests need Chrome, Edge or Chromium. Install one, or name it in MARKETMATH_BROWSER.")


if __name__ == "__main__":
    main()
