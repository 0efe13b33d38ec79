"""A site goes into its folder whole or not at all, and nothing of anybody else's is touched."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kit.site import folder
from kit.site.pages.cells import without_comments

FIRST = {"index.html": b"one", "lessons/old/index.html": b"old", "same.txt": b"same"}
SECOND = {"assets/new/a.js": b"new", "index.html": b"two", "same.txt": b"same", "last.js": b"last"}


def contents(place):
    return {it.relative_to(place).as_posix(): it.is_file() and it.read_bytes() for it in place.rglob("*")}


@pytest.fixture
def built(tmp_path):
    folder.write(FIRST, tmp_path / "site")
    return tmp_path / "site"


def test_a_second_build_leaves_what_a_first_would_and_keeps_what_is_not_its_own(built, tmp_path):
    folder.write(SECOND, built)
    folder.write(SECOND, tmp_path / "fresh")
    assert contents(built) == contents(tmp_path / "fresh")
    for name in ("CNAME", "assets/new/notes.txt"):
        (built / name).write_text("mine")
    folder.write(FIRST, built)
    assert [(built / name).read_text() for name in ("CNAME", "assets/new/notes.txt")] == ["mine"] * 2
    assert not (built / "assets/new/a.js").exists()


def test_somebody_elses_folder_is_refused_but_a_fresh_clone_is_not(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(ValueError, match="has other files in it"):
        folder.write(FIRST, tmp_path)
    with pytest.raises(ValueError, match="is a file"):
        folder.write(FIRST, tmp_path / "index.html")
    assert contents(tmp_path) == {".git": False, "index.html": b"mine"}
    (tmp_path / "index.html").unlink()
    folder.write(FIRST, tmp_path)
    assert (tmp_path / ".git").is_dir()


@pytest.mark.parametrize("name", ["last.js", "assets"])
def test_a_file_in_the_way_is_named_and_nothing_changes(built, name):
    (built / name).write_text("mine")
    before = contents(built)
    with pytest.raises(ValueError, match=f"{name} is in the way"):
        folder.write(SECOND, built)
    assert contents(built) == before


@pytest.mark.parametrize(("step", "at"), [("write_bytes", 3), ("replace", 1), ("replace", 3), ("replace", 4)])
def test_a_full_disk_or_a_locked_file_leaves_the_last_good_site(built, monkeypatch, step, at):
    before, real, calls = contents(built), getattr(Path, step), iter(range(1, 100))

    def failing(*arguments):
        if next(calls) == at:
            raise OSError(28, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(Path, step, failing)
    with pytest.raises(OSError, match="No space"):
        folder.write(SECOND, built)
    assert contents(built) == before


def test_nothing_is_written_or_deleted_through_a_link(built, tmp_path):
    (built / "lessons").rename(tmp_path / "elsewhere")
    (built / "lessons").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(ValueError, match="is in the way"):
        folder.write({"lessons/old/index.html": b"changed"}, built)
    folder.write(SECOND, built)
    assert (tmp_path / "elsewhere/old/index.html").read_bytes() == b"old"


def test_the_list_of_version_1_is_read(tmp_path):
    (tmp_path / ".marketmath-site").write_text('{"version": 1, "files": ["gone.html"]}')
    (tmp_path / "gone.html").touch()
    folder.write(FIRST, tmp_path)
    assert not (tmp_path / "gone.html").exists()


@pytest.mark.parametrize(
    "record",
    ["", "[" * 100_000, '{"version": 2, "files": []}']
    + [json.dumps({"version": 1, "files": [name]}) for name in ("../mine.txt", "/mine.txt", "", 7)],
    ids=range(7),
)
def test_a_damaged_list_deletes_nothing(built, record):
    (built.parent / "mine.txt").touch()
    (built / ".marketmath-site").write_text(record)
    before = contents(built.parent)
    with pytest.raises(ValueError, match="is damaged, or from a newer"):
        folder.write(SECOND, built)
    assert contents(built.parent) == before


@given(st.text(st.characters(codec="utf-8")), st.text("ab #'\"(", max_size=20))
def test_comments_go_and_strings_and_line_numbers_stay(text, remark):
    source = f"# {remark}\nsaid = {text!r}  # {remark}\nsaid"
    assert without_comments(source) == f"\nsaid = {text!r}\nsaid"


def test_a_cell_that_cannot_be_read_loses_its_comments_too():
    assert "42" not in without_comments("print('''\n# It is 42")
