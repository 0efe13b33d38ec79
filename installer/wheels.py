"""Checks that `run.py` finds a wheel of every dependency on each kind of laptop: `python -m installer.wheels`."""

import subprocess
import sys
from pathlib import Path

_ALL = ("3.11", "3.12", "3.13", "3.14", "3.15")
PYTHONS = {
    "aarch64-apple-darwin": _ALL,
    "x86_64-apple-darwin": _ALL,
    "x86_64-pc-windows-msvc": _ALL,
    # PyYAML has no wheel for 3.11 there.
    "aarch64-pc-windows-msvc": _ALL[1:],
}


def trouble_with(project: Path, platform: str, python: str) -> str:
    """Why the app and JupyterLab can't be installed there from wheels alone, or nothing if they can."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--only-binary=:all:", "--extra=lab"]
    command += [f"--python-platform={platform}", f"--python-version={python}", str(project)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    return (done.stderr or "uv failed.") if done.returncode else ""


def main(project: Path) -> int:
    failures = 0
    for platform, pythons in PYTHONS.items():
        for python in pythons:
            trouble = trouble_with(project, platform, python)
            print(f"{platform}, Python {python}: {trouble or 'ok'}")
            failures += bool(trouble)
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main(Path(__file__).parents[1] / "pyproject.toml"))
