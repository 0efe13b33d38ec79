"""Where kernels can't be forked, each loads only what its page needs, and the desk says how many are ready."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import closing
from os import environ

import nbformat
import pytest

from kit.classroom.storage import classes
from kit.classroom.storage.records import Records
from kit.course.lessons import ROOT
from tests.client import Client
from tests.kernel_page import KernelPage
from tests.serving import CLASSROOM, eventually, serving

HEAVY = (
    "babel",
    "chardet",
    "debugpy",
    "jedi",
    "kit.classroom.rosters.roster",
    "nbformat",
    "openpyxl",
    "prompt_toolkit",
    "sympy",
)
LOADED = f"print('loaded', sorted(set({HEAVY}) & __import__('sys').modules.keys()))"
PLACES = 3


@pytest.fixture(scope="module")
def spawning(tmp_path_factory):
    folder = tmp_path_factory.mktemp("spawning")
    lesson = nbformat.read(shutil.copy(ROOT / "lessons" / "fill-the-basket.ipynb", folder), 4)
    marking = "question = kit.exercises.make('sum.next', 2, 3); print(question.check('32 + 9 = 41').message)"
    last = [cell.id for cell in lesson.cells].index("game-activity")
    cells = marking, LOADED, "import debugpy, sympy", LOADED
    lesson.cells[last + 1 : last + 1] = map(nbformat.v4.new_code_cell, cells)
    nbformat.write(lesson, folder / "fill-the-basket.ipynb")
    classes.create(Records(folder), "Room 4", ["Ada", "Ben"])
    options = [*CLASSROOM, "--lessons", str(folder), "--max-kernels", str(PLACES + 1)]
    with serving(folder, options, env={**environ, "MARKETMATH_START": "spawn"}) as server:
        yield server
    assert "Traceback" not in server.log


def test_the_desk_counts_the_places_that_are_ready(spawning):
    desk = KernelPage(spawning.teacher, "/teacher")

    def shown():
        desk.send(type="hello", narrow=False, calm=True, kept="")
        return f"Places ready: {PLACES} of {PLACES}" in desk.text

    eventually(shown)
    assert len(spawning.kernels) == PLACES + 1
    desk.press("Let children join")
    assert shown()
    spawning.teacher.post(f"/voila/api/shutdown/{desk.kernel_id}")


def test_an_arithmetic_lesson_loads_nothing_heavy_until_a_cell_asks_for_it(spawning):
    child = Client(spawning.address)
    with closing(Records(spawning.data)) as records:
        (group,) = classes.classes(records)
        records.update("classes", group.id, is_open=True)
    child.join(group.code, "Ada")
    page = KernelPage(child, "/lessons/fill-the-basket?lang=ko")
    assert "app-broken" not in page.html
    assert re.search("<pre.*?>[가-힣]+!", page.html)
    assert re.findall(r"loaded \[(.*)\]", page.html.replace("&#39;", "")) == ["", "debugpy, sympy"]


def test_only_questions_with_letters_load_sympy():
    code = """
import json, sys
from kit import exercises
algebra = {"checkout.expand": [3], "hidden.card": [1, 2, 3], "hidden.equation": [1, 2, 3]}
for skill in exercises.skills():
    for level in (1, 2, 3):
        if level not in algebra.get(skill, []):
            question = exercises.make(skill, level, 1)
            for typed in (question.solution, "0.33", "1/3 + 1 = 2", "2 × (3 + 4)"):
                question.check(typed)
before = "sympy" in sys.modules
print(json.dumps([before, type(exercises.read_answer("1/2").value).__module__]))
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert json.loads(ran.stdout) == [False, "sympy.core.numbers"]
