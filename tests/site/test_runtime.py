"""What goes into a site's Python, and where it comes from."""

import gettext
import io
import os
import re
import shutil
import zipfile

import pytest

from kit.site import runtime
from kit.site.runtime import archives, cache, own_files, pyodide
from tests.engines.programs import PATH, program
from tests.site.hosted import write_lessons


@pytest.fixture
def assets(site_folder):
    return next(site_folder.glob("assets/*"))


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda *_name, **_options: tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def package(site_folder, tmp_path):
    """Pyodide's package, unpacked. Building the site has fetched it."""
    (folder := tmp_path / "node_modules" / "pyodide").mkdir(parents=True)
    for name, data in pyodide.files(None).items():
        (folder / name).write_bytes(data)
    return folder


def names_in(archive):
    data = archive if isinstance(archive, bytes) else archive.read_bytes()
    return set(zipfile.ZipFile(io.BytesIO(data)).namelist())


def test_only_the_plain_kit_goes_in_compiled_with_every_licence(assets, site_folder):
    kit = names_in(assets / "python/kit.zip")
    assert {"kit/screens/presenter.pyc", "kit/site/browser/page.pyc", "segno/encoder.pyc"} <= kit
    assert not [name for name in kit if name.startswith(("kit/app", "kit/classroom", "kit/widgets"))]
    page = (site_folder / "licences/index.html").read_text(encoding="utf-8")
    licences = dict(re.findall(r"<summary>(\w+).*?<pre>(.*?)</pre>", page, re.DOTALL))
    for name in ("Python", "Emscripten", "bzip2", "sympy", "mpmath", "segno"):
        assert "Copyright" in licences[name]
    assert f"tree/{pyodide.VERSION}\n\nMozilla Public License" in licences["Pyodide"]


def test_catalogues_have_the_screens_words_and_no_plan(assets):
    data = (assets / "python/ko.mo").read_bytes()
    assert gettext.GNUTranslations(io.BytesIO(data)).gettext("Hint") == "힌트"
    assert b"Plan for the teacher" not in data
    assert b"With this seed" not in data


def test_compiling_twice_gives_the_same_bytes(package, empty_cache):
    sources = {"shop.py": b"def is_fruit(name):\n    return name in {'pear', 'fig', 'plum', 'lime', 'date'}\n"}
    made = []
    for _time in range(2):
        made.append(archives.compiled("shop.zip", sources, pyodide.files(package), program("node"), 0))
        shutil.rmtree(empty_cache)
    assert made[0] == made[1]
    assert names_in(made[0]) == {"shop.pyc"}


def test_a_folder_will_do_with_no_npm_and_no_node(package, empty_cache, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ValueError, match=r"Install Node\.js .* “npm pack pyodide@[\d.]+” .* --runtime"):
        runtime.files()
    assert "kit/screens/presenter.py" in names_in(runtime.files(tmp_path)["python/kit.zip"])


def test_a_pyodide_that_is_not_ours_is_refused(package, tmp_path):
    with (package / "pyodide.asm.js").open("ab") as script:
        script.write(b"\n")
    with pytest.raises(ValueError, match=r"pyodide\.asm\.js is damaged, or is not from Pyodide"):
        runtime.files(package)
    (tmp_path / f"pyodide-{pyodide.VERSION}.tgz").write_bytes(b"not a tarball")
    with pytest.raises(ValueError, match=r"\.tgz is damaged"):
        runtime.files(tmp_path)
    with pytest.raises(ValueError, match="There is no Pyodide in"):
        runtime.files(package.parent / "nothing")


def test_npm_with_no_network_says_so(empty_cache, tmp_path, monkeypatch):
    for name, value in {"PATH": PATH, "npm_config_offline": "true", "npm_config_cache": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(ValueError, match=r"npm could not fetch Pyodide\..*ENOTCACHED"):
        runtime.files()


def test_a_damaged_cache_is_made_again(empty_cache):
    assert cache.kept("thing", "1", lambda: b"first") == cache.kept("thing", "1", lambda: b"second") == b"first"
    [stored] = empty_cache.glob("*/*")
    stored.write_bytes(stored.read_bytes()[:-1])
    assert cache.kept("thing", "1", lambda: b"third") == b"third"


def test_only_the_files_that_pupils_code_names_are_published(tmp_path):
    code = """import tools.cards
from pathlib import Path
Path("boards") / "one.txt", open(f"track{n}.txt"), open("../shared.txt"), open("../../outside.txt")
open(f"{name}.csv"), Path().glob("*"), Path().glob("../*"), open("walk.ipynb"), open(".secret")"""
    wanted = ["tools/cards.py", "tools/__init__.py", "pile.json", "boards/one.txt", "track1.txt", "track[2].txt"]
    unwanted = ["class.csv", "key.txt", "boards/two.txt", ".secret", "unused.py"]
    files = {f"lessons/{name}": "open('pile.json')" for name in wanted + unwanted} | {"shared.txt": "", "marks.csv": ""}
    (tmp_path / "outside.txt").touch()
    cells = [code, "## Plan for the teacher", "open('key.txt')"]
    folder = write_lessons(tmp_path / "own", {"lessons/walk": cells}, files)
    assert own_files.named_in(folder).keys() == {"shared.txt", *(f"lessons/{name}" for name in wanted)}

    os.truncate(folder / "shared.txt", 21_000_000)
    with pytest.raises(ValueError, match=r"With shared\.txt, the files .* more than 20 MB"):
        own_files.named_in(folder)
