"""The app as it is installed: away from the checkout, from a wheel and from a git URL."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from random import Random

import pytest
from babel.messages.pofile import read_po, write_po

from tests.browser.moves import LESSONS
from tests.browser.playing import step_amart, step_marrakech
from tests.serving import serving

ROOT = Path(__file__).parents[2]
PAGES = ["/play/amart", "/play/marrakech", "/lessons/fill-the-basket", "/lessons/edge-or-corner"]


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the working tree, which may be ahead of its last commit."""
    folder = tmp_path_factory.mktemp("source")
    for name in ("kit", "notebooks", "lessons"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    return folder


class Installed:
    """A new environment with only Market Math in it. It borrows its dependencies from this one, to save minutes."""

    def __init__(self, folder, requirement):
        venv.create(folder, symlinks=os.name != "nt")
        paths = sysconfig.get_paths("venv", vars={"base": str(folder), "platbase": str(folder)})
        scripts = Path(paths["scripts"])
        run(sys.executable, "-m", "pip", "--python", folder, "install", "--quiet", "--no-deps", requirement)
        # A folder named in a .pth file has its own .pth files ignored, so the checkout stays out of reach.
        Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        self.kit = Path(paths["purelib"], "kit")
        self.folder = folder
        self.command = [str(scripts / "marketmath")]

    def serve(self, *options):
        env = os.environ | {"JUPYTER_PATH": str(Path(sys.prefix, "share", "jupyter"))}
        return serving(self.folder, ["--no-browser", "--port", "0", *options], self.command, cwd=self.folder, env=env)


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "build", "--outdir", folder, source)
    return next(folder.glob("*.whl"))


@pytest.fixture
def git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test"]):
        run("git", *identity, *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("way", ["wheel", "git_url"])
def test_it_serves_the_games_and_lessons(visit, request, tmp_path, way):
    with Installed(tmp_path, request.getfixturevalue(way)).serve() as server:
        assert server.get("/")[1].count("app-card") == 2 + 15
        page = visit(PAGES[0], on=server)
        for path in PAGES[1:]:
            assert len(page.colours_on_canvas()) > 10
            page.open(path)
        page.press("Go up")
        page.page.goto("about:blank")


def test_it_copies_and_prints(wheel, tmp_path):
    installed = Installed(tmp_path, wheel)
    run(*installed.command, "copy", "mine", cwd=tmp_path)
    run(*installed.command, "worksheet", "my-lesson", "--lessons", "mine", cwd=tmp_path)
    assert "Key: My first lesson" in (tmp_path / "my-lesson-level-all-seed-1-key.html").read_text(encoding="utf-8")


def test_one_catalogue_file_translates_every_word_on_every_page(visit, wheel, tmp_path):
    """The made-up language writes every letter as ж, so that any Latin word left has missed gettext."""

    def garbled(text):
        return re.sub(r"\{\w+\}|[A-Za-z]", lambda found: found[0] if len(found[0]) > 1 else "ж", text)

    def english_on(page):
        html = page.content()
        words = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', html) + re.findall(
            r"<text[^>]*>([^<]*)", html
        )
        return re.findall(r"[A-Za-z]{2,}", " ".join([page.title(), page.inner_text("body"), *words]))

    installed = Installed(tmp_path, wheel)
    with (installed.kit / "locales/marketmath.pot").open("rb") as template:
        catalogue = read_po(template, locale="en")
    for message in list(catalogue)[1:]:
        message.string = tuple(map(garbled, message.id)) if message.pluralizable else garbled(message.id)
    with (installed.kit / "locales/zz.po").open("wb") as file:
        write_po(file, catalogue)

    with installed.serve("--language", "zz") as server:
        assert "Pick a game" in server.get("/?lang=en")[1]
        opened = visit("/lessons/fill-the-basket", on=server)
        assert opened.page.locator("html").get_attribute("lang") == "zz"
        while not opened.root.locator(".mm-answer").count():
            step_amart(opened)
            assert english_on(opened.page) == []
        opened.answer(1)
        opened.answer(1)
        for _screen in range(3):
            opened.press(opened.root.locator(".mm-main"))
            assert english_on(opened.page) == []

        for lesson in PAGES[2:]:
            opened.open(lesson)
            for _move in range(12 * ("edge" in lesson)):
                step_marrakech(opened, Random(1))
                assert english_on(opened.page) == []
            for step in range(2, 8):
                opened.page.locator(f"a[href='#step-{step}']").click()
                opened.page.locator(f"a[href='#step-{step}'][aria-current=step]").wait_for()
                opened.settle().press(opened.root.locator("button:enabled").first)
                assert english_on(opened.page) == []
        paper = [f"/teacher/{kind}/{name}" for kind in ("worksheets", "keys") for name in LESSONS]
        for path in ("/", "/teacher/plans", "/teacher/plans/edge-or-corner", "/teacher/games/amart", *paper):
            opened.page.goto(server.address + path)
            assert english_on(opened.page) == []
