"""Sets Market Math up in .venv beside this file, then starts it or tests it.

python run.py [options of marketmath]
python run.py lab [options of JupyterLab]
python run.py test [options of pytest]
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
INSTALLS = [".", ".[lab]", ".[dev]"]
"""Each holds all that the one before does."""


def succeeds(*command: str, quietly: bool = False) -> bool:
    output = subprocess.DEVNULL if quietly else None
    try:
        return subprocess.run(command, cwd=ROOT, stdout=output, stderr=output).returncode == 0
    except OSError:
        return False


def set_up(wanted: str) -> None:
    """Install once for each version of pyproject.toml and each place, so that later starts need no internet."""
    fingerprint = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    record = VENV / "marketmath-installed.txt"
    enough = INSTALLS[INSTALLS.index(wanted) :]
    usable = succeeds(PYTHON, "-c", "import pip", quietly=True)
    if usable and record.exists() and record.read_text() in [f"{it} {fingerprint}" for it in enough]:
        return
    print("Setting up Market Math. This needs the internet, and takes a few minutes the first time.", flush=True)
    if not usable and not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit(f"Python could not make {VENV}. On Debian or Ubuntu, install python3-venv and try again.")
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", wanted):
        sys.exit("Setting up failed, for the reason above. Check the internet connection and try again.")
    record.write_text(f"{wanted} {fingerprint}")


def main(arguments: "list[str]") -> int:
    if arguments[:1] == ["test"]:
        set_up(".[dev]")
        if not succeeds(PYTHON, "-m", "tests.browser.chromium"):
            return 1
        succeeds(PYTHON, "-m", "tests.browser.hub_proxy")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest", "--numprocesses=3", "--dist=worksteal", *arguments[1:]]
    elif arguments[:1] == ["lab"]:
        set_up(".[lab]")
        command = [PYTHON, "-m", "jupyterlab", *arguments[1:]]
    else:
        set_up(".")
        command = [PYTHON, "-m", "kit.app", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Ctrl-C reaches the child too, which needs a moment to stop its kernels.
    signal.signal(signal.SIGINT, lambda *_signal: None)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Market Math needs Python 3.11 or newer. Get it from python.org.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped before Market Math was set up. Run the same command to go on.")
