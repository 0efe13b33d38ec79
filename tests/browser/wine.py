"""A fresh Windows 10 under Wine, whose user has a Korean name and code page 949. Its screen is an Xvfb."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.browser_stub import BrowserStub

USER = "김선생"
_TOOLS = ("wine", "wineserver", "Xvfb", "xdotool", "localedef", "x86_64-w64-mingw32-ld")


class Wine:
    def __init__(self, folder, display):
        self.drive = folder / "wine" / "drive_c"
        self.home = self.drive / "users" / USER
        self.browser = BrowserStub(folder)
        subprocess.run(["localedef", "-i", "ko_KR", "-f", "UTF-8", folder / "ko_KR.UTF-8"], check=True)
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "USER": USER,
            "DISPLAY": display,
            "LOCPATH": str(folder),
            "LC_ALL": "ko_KR.UTF-8",
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            # No offers to download Mono and Gecko. numpy needs the C library that comes with Python.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
            # Another Python's settings must not disturb ours.
            "PYTHONHOME": r"C:\Python27",
        }

    def set_up(self):
        self.run("winecfg", "-v", "win10")
        if (desktop := self.home / "Desktop").is_symlink():
            desktop.unlink()
            desktop.mkdir()
        self.run("reg", "add", r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", self.browser.program)
        # Wine 8 lacks this part of Windows, from which packages written in Rust get random numbers.
        definition = self.drive / "random.def"
        definition.write_text("LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        library = self.drive / "windows" / "system32" / "bcryptprimitives.dll"
        subprocess.run(["x86_64-w64-mingw32-ld", "--shared", "--entry=0", "-o", library, definition], check=True)

    def run(self, *command):
        nothing = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(["wine", *command], env=self.env, cwd=self.drive.parents[1], check=True, timeout=900, **nothing)

    def double_click(self, path):
        self.run("start", "/unix", path)

    def xdotool(self, *command):
        return subprocess.run(["xdotool", *command], env=self.env, capture_output=True, text=True).stdout.split()

    @property
    def windows(self):
        return self.xdotool("search", "--onlyvisible", "--name", ".")

    @property
    def pythons(self):
        """The name of each that is running in this Wine."""
        names = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                name = process.name()
                if name.startswith("python") and name.endswith(".exe"):
                    names += [name] * (process.environ().get("WINEPREFIX") == self.env["WINEPREFIX"])
        return names


@contextmanager
def fresh_wine(folder):
    if missing := [tool for tool in _TOOLS if not shutil.which(tool)]:
        pytest.fail(f"Not found: {', '.join(missing)}. docs/developers/packaging.md names the packages.")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            wine = Wine(folder, f":{screen.stdout.readline().strip()}")
            try:
                wine.set_up()
                yield wine
            finally:
                # This ends the programs of this Wine folder, and no others.
                subprocess.run(["wineserver", "--kill"], env=wine.env)
        finally:
            screen.terminate()
