"""The child process of `rehearsal`: runs notebooks' cells, and draws the first screen of each."""

import ast
import json
import os
import random
import secrets
import sys
from pathlib import Path
from typing import Any

from kit.locales import languages, set_language, speaking
from kit.screens import host
from kit.screens.presenter import Presenter
from kit.screens.progress.notes import NoteTaker


class _Host:
    def __init__(self, lesson):
        self.lesson = lesson

    def show(self, build, language):
        return Presenter(build, lambda _a: NoteTaker(self.lesson, 1), None, language)


def _first(job, language, seed):
    set_language(language)
    secrets.randbits = random.Random(seed).getrandbits
    host.use(_Host(job["lesson"]))
    names = {}
    for number, source in job["cells"]:
        tree = ast.parse(source)
        last = tree.body.pop() if isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, "c", "exec"), names)
        if last and isinstance(shown := eval(compile(ast.Expression(last.value), "c", "eval"), names), Presenter):
            return number, shown.still()


if __name__ == "__main__":
    file = Path(sys.argv[1])
    results = []
    for job in json.loads(file.read_bytes()):
        results.append({"stills": {it: _first(job, it, 1) for it in languages()}, "sheets": {}, "failures": []})
    file.with_suffix(".out").write_text(json.dumps(results))
