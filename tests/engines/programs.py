"""Finds the programs that these tests need. Run as a program, as root on Debian, it installs those that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FRONT_END = ROOT / "tools" / "frontend"
CONDA = Path(sys.prefix) / "engines"
PATH = os.pathsep.join([os.environ["PATH"], str(CONDA / "bin"), str(FRONT_END / "node_modules" / ".bin")])
FROM_DEBIAN = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "matchbox-window-manager": "matchbox-window-manager",
}
FROM_CONDA_FORGE = {"actionlint": "actionlint", "geckodriver": "geckodriver", "npm": "nodejs=22"}


def program(name):
    if found := shutil.which(name, path=PATH):
        return found
    raise FileNotFoundError(f"{name} is not installed. See docs/developers/testing.md.")


def missing(packages):
    return [package for name, package in packages.items() if not shutil.which(name, path=PATH)]


def run(name, *arguments):
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive", "PATH": PATH}
    subprocess.run([program(name), *arguments], check=True, env=environment)


def main():
    if packages := missing(FROM_DEBIAN):
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
    if packages := missing(FROM_CONDA_FORGE):
        run(
            "micromamba",
            "install" if CONDA.exists() else "create",
            "-y",
            "-q",
            "-p",
            CONDA,
            "-c",
            "conda-forge",
            *packages,
        )
    run("npm", "ci", "--loglevel=error", "--no-audit", "--no-fund", "--ignore-scripts", "--prefix", FRONT_END)


if __name__ == "__main__":
    try:
        main()
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
