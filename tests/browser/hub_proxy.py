"""Finds JupyterHub's own proxy, configurable-http-proxy. Run as a program, it fetches it if there is none."""

import os
import shutil
import sys
from pathlib import Path

from tests.browser.chromium import by_apt, run

NAME = "configurable-http-proxy"
FOLDER = Path(sys.prefix) / "proxy"


def proxy():
    return shutil.which(NAME) or shutil.which(NAME, path=FOLDER / "node_modules" / ".bin")


def main():
    if not proxy() and (npm := shutil.which("npm")):
        run([[npm, "install", "--silent", "--no-save", "--prefix", FOLDER, f"{NAME}@5"]])
    if not proxy() and shutil.which("apt-get") and os.geteuid() == 0:
        run(by_apt(f"node-{NAME}"))
    if not proxy():
        print(f"The test of JupyterHub will fail: it needs {NAME}, which Node's npm installs.")


if __name__ == "__main__":
    main()
