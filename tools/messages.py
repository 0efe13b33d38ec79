"""Collects every message of the code, the templates and the notebooks into kit/locales/marketmath.pot.

python tools/messages.py
"""

import io
from collections.abc import Iterator
from pathlib import Path

import nbformat
from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

ROOT = Path(__file__).parents[1]
TEMPLATE = ROOT / "kit" / "locales" / "marketmath.pot"


def _found() -> Iterator[tuple[Path, str | tuple[str, ...]]]:
    for pattern, method in (("kit/**/*.py", "python"), ("kit/*/template/*.html*", "jinja2.ext:babel_extract")):
        for path in sorted(ROOT.glob(pattern), key=Path.as_posix):
            with path.open("rb") as source:
                yield from ((path, found[1]) for found in extract(method, source, options={"silent": "false"}))
    # The other notebooks are there to be edited, and the app doesn't serve them.
    for path in sorted([*ROOT.glob("notebooks/play-*.ipynb"), *ROOT.glob("lessons/*.ipynb")], key=Path.as_posix):
        cells = nbformat.read(path, as_version=4).cells  # type: ignore[no-untyped-call]
        yield from ((path, cell.source) for cell in cells if cell.cell_type == "markdown")


def template() -> bytes:
    """With no date and no line numbers, so that it changes only when a message does."""
    catalogue = Catalog(charset="utf-8")
    for path, message in _found():
        catalogue.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    written = io.BytesIO()
    write_po(written, catalogue, omit_header=True, include_lineno=False, width=0)
    return b'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n' + written.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
