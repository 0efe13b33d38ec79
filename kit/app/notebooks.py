"""The fixed set of notebooks that the app serves, and what is read from them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import nbformat

from kit.locales import _

_PACKED = Path(__file__).parent / "content"
ROOT = _PACKED if _PACKED.is_dir() else Path(__file__).parents[2]
"""The folder with notebooks/ and lessons/: inside the wheel, or the top of a checkout."""

GAMES = ("amart", "marrakech")
TEACHER_TAG = "teacher"


@dataclass(frozen=True)
class Notebook:
    """The first cell is Markdown: a # title, then one line that says what the notebook is for."""

    path: Path
    content: Any

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def title(self) -> str:
        return self._opening[0]

    @property
    def summary(self) -> str:
        return self._opening[1]

    @property
    def _opening(self) -> tuple[str, str]:
        title, _newline, summary = _(self.content.cells[0].source).partition("\n")
        return title.lstrip("# "), summary.strip()

    @property
    def about(self) -> dict[str, Any]:
        """A lesson's `game`, `ages` and the `skill` that its cover shows."""
        return dict(self.content.metadata.get("marketmath", {}))

    @property
    def plan(self) -> str:
        return "\n\n".join(_(cell.source) for cell in self.content.cells if is_for_teacher(cell))


def is_for_teacher(cell: Any) -> bool:
    return TEACHER_TAG in cell.metadata.get("tags", ())


def _read(path: Path) -> Notebook:
    return Notebook(path, nbformat.read(path, as_version=4))  # type: ignore[no-untyped-call]


@cache
def games() -> dict[str, Notebook]:
    return {game: _read(ROOT / "notebooks" / f"play-{game}.ipynb") for game in GAMES}


@cache
def lessons() -> dict[str, Notebook]:
    return {path.stem: _read(path) for path in sorted((ROOT / "lessons").glob("*.ipynb"))}


def for_pupils(notebook: Any) -> Any:
    """`notebook` without its opening and its plan, translated, and with each ## heading marked as a step."""
    notebook.cells = [cell for cell in notebook.cells[1:] if not is_for_teacher(cell)]
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = _(cell.source)
            if cell.source.startswith("## "):
                cell.metadata["step"], _newline, cell.source = cell.source[3:].partition("\n")
    return notebook
