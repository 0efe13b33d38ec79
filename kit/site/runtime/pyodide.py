"""The one release of Pyodide that a site is made with: fetched with npm or taken from a folder, and checked."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from kit.locales import _
from kit.site.runtime import cache

VERSION = "0.27.7"
"""From 0.28 its script has static blocks, which Safari reads only from 16.4."""
PACKAGE = f"pyodide@{VERSION}"
_TARBALL = f"pyodide-{VERSION}.tgz"
_INTEGRITY = "sha512-RUSVJlhQdfWfgO9hVHCiXoG+nVZQRS5D9FzgpLJ/VcgGBLSAKoPL8kTiOikxbHQm1kRISeWUBdulEgO26qpSRA=="
_SHA256 = {
    "pyodide.mjs": "04c052c815abb0bf2981fa38c2dfa58e3120ee5288c956df2b2a15e301782c5f",
    "pyodide.asm.js": "6b4c90de5b7172873f04f21884d0e9d2274e305fe32116558fe3e4fbe3618d51",
    "pyodide.asm.wasm": "a50dd1843f805a0b7c45b61037ee0d7b26dfe85efe0e18ef95a34ad24e401f5f",
    "python_stdlib.zip": "16611534726e5d8ac2bd8f926410b2dcb8d6f49aa24913463533b457a2115c16",
    "pyodide-lock.json": "9c45b916001a750f4102fc287494f3eab215909c7535c626a20db80fd6333e2c",
}
_NPM_SECONDS = 600


def files(source: Path | None) -> dict[str, bytes]:
    """The package's files that we use. `source` holds its tarball, or the package unpacked or installed."""
    if source is None:
        return _unpacked(cache.kept("pyodide", VERSION, _fetched))
    try:
        for tarball in (source, source / _TARBALL):
            if tarball.is_file():
                return _unpacked(_checked(tarball.read_bytes(), tarball))
        for folder in (source / it for it in ("", "package", "pyodide", "node_modules/pyodide")):
            if all((folder / name).is_file() for name in _SHA256):
                return {name: _read(folder / name) for name in _SHA256}
    except OSError as error:
        raise ValueError(_("The file can't be read: {reason}.").format(reason=error)) from None
    text = _("There is no Pyodide in {folder}. Put {file} there, which “{command}” fetches.")
    raise ValueError(text.format(folder=source, file=_TARBALL, command=f"npm pack {PACKAGE}"))


def _foreign(what: object) -> ValueError:
    text = _("{file} is damaged, or is not from Pyodide {version}. Fetch it again with “{command}”.")
    return ValueError(text.format(file=what, version=VERSION, command=f"npm pack {PACKAGE}"))


def _read(path: Path) -> bytes:
    if hashlib.sha256(data := path.read_bytes()).hexdigest() != _SHA256[path.name]:
        raise _foreign(path)
    return data


def _checked(tarball: bytes, origin: object) -> bytes:
    if f"sha512-{base64.b64encode(hashlib.sha512(tarball).digest()).decode()}" != _INTEGRITY:
        raise _foreign(origin)
    return tarball


def _unpacked(tarball: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(_checked(tarball, _TARBALL))) as package:
        found = ((member.name.removeprefix("package/"), package.extractfile(member)) for member in package)
        return {name: file.read() for name, file in found if file and name in _SHA256}


def _fetched() -> bytes:
    if not (npm := shutil.which("npm")):
        text = _(
            "A site needs Pyodide, which is fetched once with npm. Install Node.js from nodejs.org, which brings npm, "
            "and try again. Or run “{command}” on another computer, and name the folder with that file in --runtime."
        )
        raise ValueError(text.format(command=f"npm pack {PACKAGE}"))
    with TemporaryDirectory() as folder:
        command = [npm, "pack", PACKAGE, "--ignore-scripts", "--loglevel=error"]
        try:
            done = subprocess.run(
                command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", timeout=_NPM_SECONDS
            )
            reason = done.stderr.strip().partition("\n")[0]
        except (OSError, subprocess.TimeoutExpired) as error:
            reason = str(error)
        if not (tarball := Path(folder, _TARBALL)).is_file():
            text = _("npm could not fetch Pyodide. Check the internet connection, and try again. It said: {reason}")
            raise ValueError(text.format(reason=reason))
        return _checked(tarball.read_bytes(), _TARBALL)
