"""Runs a notebook's code cell as Jupyter would, and says what it shows."""

import ast
import io
import logging
import re
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from kit.core.errors import on_line
from kit.locales import _

logger = logging.getLogger(__name__)
Output = dict[str, Any]
"""Its `type` is "screen", "text", "svg", "html" or "broken"."""
_MAX_TEXT, _MAX_TROUBLE = 100_000, 1000
_JUPYTER = ("IPython", "anywidget", "ipycanvas", "ipykernel", "ipywidgets", "traitlets")


class Outputs(io.TextIOBase):
    """What one cell has shown, with what it has printed in between."""

    def __init__(self) -> None:
        self.shown: list[Output] = []
        self._room = _MAX_TEXT

    def write(self, text: str) -> int:
        if kept := text[: self._room]:
            if not self.shown or self.shown[-1]["type"] != "text":
                self.shown.append({"type": "text", "text": ""})
            self.shown[-1]["text"] += kept
            self._room -= len(kept)
        return len(text)

    def add(self, thing: object) -> None:
        for kind in ("svg", "html"):
            show = None if isinstance(thing, type) else getattr(thing, f"_repr_{kind}_", None)
            if show and isinstance(markup := show(), str):
                self.shown.append({"type": kind, "text": markup})
                return
        self.write(f"{thing!r}\n")


def run(source: str, names: dict[str, Any], outputs: Outputs, display: Callable[[object], None]) -> None:
    """Run `source` among `names`, and `display` the value that it ends in. A failure is one more output."""
    try:
        with redirect_stdout(outputs):
            if (value := _value_of(source, names)) is not None:
                display(value)
    except (Exception, SystemExit, KeyboardInterrupt) as error:
        logger.warning("A cell failed.", exc_info=True)
        outputs.shown.append({"type": "broken", "text": _trouble(error)})


def _value_of(source: str, names: dict[str, Any]) -> object:
    # The code is the lesson's own, from the site's files. Nothing that a child types comes here.
    tree = ast.parse(source, "<cell>")
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or source.rstrip().endswith(";"):
        exec(compile(tree, "<cell>", "exec"), names)  # noqa: S102
        return None
    tree.body.pop()
    exec(compile(tree, "<cell>", "exec"), names)  # noqa: S102
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names)  # noqa: S307


def _trouble(error: BaseException) -> str:
    """One line for the teacher."""
    is_magic = isinstance(error, SyntaxError) and re.match(r"\s*[%!]", error.text or "")
    missing = (error.name or "").partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
    if is_magic or missing in _JUPYTER or (isinstance(error, NameError) and error.name == "get_ipython"):
        return _("It needs Jupyter, so it works in the app but not on a site.")
    if missing:
        return _("It needs the module {name}, which this site doesn't have.").format(name=missing)
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "<cell>"]
    said = str(error)
    if isinstance(error, SyntaxError) and not lines:
        lines, said = [error.lineno], error.msg
    trouble = f"{type(error).__name__}: {said}"[:_MAX_TROUBLE]
    return on_line(lines[0], trouble) if lines and lines[0] else trouble
