"""Python modules as zip files that Pyodide imports from. Compiling would be most of its start, so that is done here."""

import io
import shutil
import subprocess
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from kit.locales import _
from kit.site.runtime import cache, pyodide

_COMPILER = Path(__file__).with_name("compile.mjs")
_COMPILE_SECONDS = 1800
_OLDEST_NODE = 18


def zipped(files: Mapping[str, bytes], *, is_compressed: bool = True) -> bytes:
    """The same bytes for the same files, at any time and on any system."""
    method = zipfile.ZIP_DEFLATED if is_compressed else zipfile.ZIP_STORED
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, content, method, compresslevel=9)
    return data.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}


def find_node() -> str | None:
    """Node.js, if there is one that can run Pyodide."""
    if not (node := shutil.which("node")):
        return None
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.lstrip("v").partition(".")[0]
    return node if version.isdecimal() and int(version) >= _OLDEST_NODE else None


def compiled(
    name: str, files: Mapping[str, bytes], runtime: Mapping[str, bytes], node: str | None, optimize: int
) -> bytes:
    """The archive `name` of `files`, with .pyc in place of .py. With no `node` they stay, and start more slowly."""

    def make() -> bytes:
        sources = {path: data for path, data in files.items() if node and path.endswith(".py")}
        members = {path: data for path, data in files.items() if path not in sources}
        members |= _compile(sources, runtime, node, optimize) if node else {}
        return zipped(members)

    recipe = f"{pyodide.VERSION} {optimize} {bool(node)}".encode() + _COMPILER.read_bytes()
    return cache.kept(name, cache.key_of({**files, "": recipe}), make)


def _compile(sources: Mapping[str, bytes], runtime: Mapping[str, bytes], node: str, optimize: int) -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        for name, data in {**runtime, "sources.zip": zipped(sources, is_compressed=False)}.items():
            Path(folder, name).write_bytes(data)
        command = [node, str(_COMPILER), folder, str(optimize)]
        try:
            subprocess.run(command, capture_output=True, check=True, timeout=_COMPILE_SECONDS)
        except (subprocess.CalledProcessError, subprocess.TimeoutExpired) as error:
            lines = (error.stderr or b"").decode(errors="replace").splitlines()
            reason = next((line for line in reversed(lines) if "Error" in line and len(line) < 300), str(error))
            text = _("Node.js could not run Pyodide. Update Node.js, and try again. It said: {reason}")
            raise ValueError(text.format(reason=reason.strip())) from None
        return unzipped(Path(folder, "compiled.zip").read_bytes())
