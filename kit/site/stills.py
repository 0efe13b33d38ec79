"""The child process of `rehearsal`. It runs notebooks' cells as the browser will, and draws the first screen of each.

python -m kit.site.stills JOBS.json LANGUAGE
"""

import json
import os
import random
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, TypedDict

from kit.locales import _, languages, speaking
from kit.site.browser.page import Page

_IN_THE_BROWSER = {*sys.stdlib_module_names, "kit", "mpmath", "segno", "sympy"}
Still = tuple[int, str]
"""A cell's number, and its screen as HTML."""


class Job(TypedDict):
    folder: str
    lesson: str
    """Empty for a game."""
    titles: dict[str, str]
    """By language."""
    cells: list[tuple[int, str]]
    is_own: bool
    """Only a teacher's own is run to its end. The tests run ours."""
    skills: list[str]
    """Those to make a worksheet of, if any."""


class _OnlyTheBrowsers:
    """An import finder that refuses what is installed here but won't be in the browser."""

    def find_spec(self, name: str, path: object = None, _target: object = None) -> None:
        if not (
            path or name in _IN_THE_BROWSER or name.startswith("_") or PathFinder.find_spec(name, [str(Path.cwd())])
        ):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


@contextmanager
def _as_in_the_browser() -> Iterator[None]:
    sys.meta_path.insert(0, finder := _OnlyTheBrowsers())
    try:
        yield
    finally:
        sys.meta_path.remove(finder)


def _outputs(job: Job, language: str, seed: int) -> Iterator[tuple[Page, int, dict[str, Any]]]:
    """Cells run only as far as they are asked for. Chance is fixed, so that two builds give the same files."""
    random.seed(seed)
    vars(secrets)["randbits"] = random.Random(seed).getrandbits
    page = Page(language, job["lesson"])
    for number, source in job["cells"]:
        with _as_in_the_browser():
            outputs = page.run(1, source)
        yield from ((page, number, output) for output in outputs)


def _first_still(job: Job, language: str, seed: int = 1) -> Still | None:
    for page, number, output in _outputs(job, language, seed):
        if output["type"] == "screen":
            still = page.screens[output["screen"]].presenter.still()
            return (number, still) if still else None
    return None


def _stills(job: Job) -> dict[str, Still]:
    stills = {language: still for language in languages() if (still := _first_still(job, language))}
    # A question that is dealt by chance would be swapped for another while the child was working it out.
    return stills if stills.get("en") == _first_still(job, "en", seed=2) else {}


def _sheets(job: Job, spoken: str) -> dict[str, tuple[str, str]]:
    from kit.paper.worksheets import Worksheet

    sheets = {}
    try:
        for language, title in job["titles"].items():
            with speaking(language):
                sheet = Worksheet(title, job["skills"])
                sheets[language] = sheet.for_pupils(), sheet.key()
    except Exception as error:  # noqa: BLE001
        with speaking(spoken):
            sys.exit(_("A skill of this lesson failed. {error}").format(error=f"{type(error).__name__}: {error}"))
    return sheets


def _result(job: Job, spoken: str) -> dict[str, Any]:
    if not job["is_own"]:
        return {"stills": _stills(job), "failures": [], "sheets": {}}
    os.chdir(job["folder"])
    sys.path.append(job["folder"])
    failures = [(number, it["text"]) for _page, number, it in _outputs(job, spoken, 1) if it["type"] == "broken"]
    return {"stills": _stills(job), "failures": failures, "sheets": _sheets(job, spoken) if job["skills"] else {}}


if __name__ == "__main__":
    jobs = Path(sys.argv[1])
    # A teacher's folder is not ours to leave __pycache__ in.
    sys.dont_write_bytecode = True
    results = [_result(job, sys.argv[2]) for job in json.loads(jobs.read_bytes())]
    jobs.with_suffix(".out").write_text(json.dumps(results), encoding="utf-8")
