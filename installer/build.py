"""Builds dist/MarketMath-setup.exe on Linux, with micromamba, uv and NSIS: `python run.py installer`."""

import io
import json
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import resvg_py
from PIL import Image

from kit.pictures.drawing.picture import icon
from kit.pictures.figures import HEDGEHOG

ROOT = Path(__file__).parents[1]
WORK = ROOT / "build" / "installer"
SETUP = ROOT / "dist" / "MarketMath-setup.exe"
PYTHON = "3.11"
"""Later ones crash in Wine 8, where the installer is checked."""
_TOOLS = {"micromamba": "Install it from conda-forge.", "makensis": "Install Debian's package nsis."}
_NOT_NEEDED = (
    *("bin", "conda-meta", "etc", "include", "lib", "Library", "libs", "Scripts", "share", "Tools", "**/*.pdb"),
    *("Lib/ensurepip", "Lib/idlelib", "Lib/test", "Lib/tkinter", "Lib/turtledemo", "DLLs/_t[ek]*"),
)
_LIBRARIES = ("ffi-*.dll", "lib*.dll", "sqlite3.dll")
_LONGEST_PATH = 259 - len(r"C:\Users\twenty-letters-at-most\AppData\Local\Programs\Market Math\python" + "\\")


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), check=True)


def remove(folder: Path, *patterns: str) -> None:
    for path in [path for pattern in patterns for path in folder.glob(pattern)]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def fetch_python(folder: Path, *options: str) -> None:
    channel = "--override-channels", "--channel=conda-forge"
    run(
        "micromamba",
        "create",
        "--yes",
        "--quiet",
        "--always-copy",
        *channel,
        *options,
        "-p",
        folder,
        f"python={PYTHON}",
    )


def add_python(folder: Path) -> None:
    fetch_python(folder, "--platform=win-64")
    for record in folder.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if (licences := Path(package["extracted_package_dir"], "info", "licenses")).is_dir():
            shutil.copytree(licences, folder / "licences" / package["name"])
    # Beside the modules that load them, where Windows looks with no help from conda.
    for pattern in _LIBRARIES:
        for library in folder.glob(f"Library/bin/{pattern}"):
            library.rename(folder / "DLLs" / library.name)
    remove(folder, *_NOT_NEEDED)
    # With this file, Python heeds no other Python's variables, registry keys or packages.
    paths = ".", "DLLs", "Lib", r"Lib\site-packages", "import site"
    (folder / f"python{PYTHON.replace('.', '')}._pth").write_text("\n".join(paths))


def add_app(folder: Path) -> None:
    uv, packages = (sys.executable, "-m", "uv", "--quiet"), folder / "Lib" / "site-packages"
    run(*uv, "build", "--wheel", "--out-dir", WORK, ROOT)
    windows = "--python-platform=x86_64-pc-windows-msvc", f"--python-version={PYTHON}", "--only-binary=:all:"
    run(*uv, "pip", "install", *windows, "--link-mode=copy", "--target", packages, *WORK.glob("*.whl"))
    # Jupyter looks for templates and scripts beside python.exe.
    for name in ("etc", "share"):
        (packages / name).rename(folder / name)
    # Scripts for the computer that builds, where that keeps the wheel, and stubs for completing code in an editor.
    remove(packages, "bin", "*/direct_url.json", "jedi/third_party")


def compile_modules(folder: Path) -> None:
    """Or the first start would take minutes. It takes a Python of the same version, which can run here."""
    fetch_python(WORK / "compiler")
    options = "-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", folder
    run(WORK / "compiler" / "bin" / "python", "-W", "ignore", "-m", "compileall", *options, folder / "Lib")


def check_paths(folder: Path) -> None:
    longest = max((str(path.relative_to(folder)) for path in folder.rglob("*")), key=len)
    if len(longest) > _LONGEST_PATH:
        sys.exit(f"This path would be too long for Windows: {longest}")


def draw_icon(path: Path) -> None:
    picture = resvg_py.svg_to_bytes(svg_string=icon(HEDGEHOG, 124, 124).to_svg(), width=256, height=256)
    Image.open(io.BytesIO(picture)).save(path)


def main() -> None:
    for tool, advice in _TOOLS.items():
        if not shutil.which(tool):
            sys.exit(f"The installer is built with {tool}, which was not found. {advice}")
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    SETUP.parent.mkdir(exist_ok=True)
    print("Building the installer. This needs the internet, and takes some minutes.", flush=True)
    for step in (add_python, add_app, compile_modules, check_paths):
        step(WORK / "python")
    draw_icon(WORK / "marketmath.ico")
    names = f"-DWORK={WORK}", f"-DSETUP={SETUP}", f"-DVERSION={version('marketmath')}"
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *names, ROOT / "installer" / "setup.nsi")
    shutil.rmtree(WORK)
    print(f"{SETUP}: {SETUP.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"The installer was not built, for the reason above. This failed: {' '.join(error.cmd)}")
