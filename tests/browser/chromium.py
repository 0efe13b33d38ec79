"""Finds a Chromium for the tests. Run as a program, it fetches one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

SHELL = "chromium-headless-shell"
"""Chromium without its toolbars. The tests take a fifth less CPU in it, but the benchmarks want the whole browser."""
NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
]


def installed(names=NAMES):
    """MARKETMATH_BROWSER if it is set, or else an installed browser, or else None for Playwright's own."""
    places = [place for place in map(os.path.expandvars, PLACES) if Path(place).exists()]
    return next(filter(None, [os.environ.get("MARKETMATH_BROWSER"), *map(shutil.which, names), *places]), None)


def launch(playwright):
    # Left to itself, the shell rounds each letter's width, and so breaks lines where the whole browser doesn't.
    options = ["--disable-quic", "--font-render-hinting=none"]
    return playwright.chromium.launch(executable_path=installed([SHELL, *NAMES]), args=options)


def trouble():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except Error as error:
            return error.message
    return None


def by_apt(*packages):
    return [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", *packages]]


def fetch_fonts():
    """Tablets and laptops have Korean and Chinese letters. A bare Linux machine has only empty boxes."""
    if not (shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ko"])):
        run(by_apt("fontconfig", "fonts-noto-cjk"))


def run(commands):
    for command in commands:
        subprocess.run(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


def main():
    if shutil.which("apt-get") and os.geteuid() == 0:
        fetch_fonts()
        # Debian's build brings the system libraries that a bare machine lacks.
        for package, names in (("chromium", NAMES), (SHELL, [SHELL])):
            if not installed(names):
                print(f"Installing {package}.", flush=True)
                run(by_apt(package))
    if not trouble():
        return
    print("No browser was found, so Playwright's is being fetched.", flush=True)
    run([[sys.executable, "-m", "playwright", "install", "chromium"]])
    if cause := trouble():
        sys.exit(f"{cause}\nThe tests need Chrome, Edge or Chromium. Install one, or name it in MARKETMATH_BROWSER.")


if __name__ == "__main__":
    main()
