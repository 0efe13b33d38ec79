"""The Windows installer's whole life. It is slow, so it runs only when named: see docs/developers/packaging.md."""

import re
from contextlib import closing

import pytest

from installer.build import SETUP
from kit.classroom.storage import classes, work
from kit.classroom.storage.records import Records
from tests.browser.visit import TABLET
from tests.browser.wine import fresh_wine
from tests.browser_stub import eventually
from tests.client import Client
from tests.kernel_page import KernelPage

LESSON, PRACTISE = "/lessons/fill-the-basket", 3


@pytest.fixture
def wine(tmp_path):
    assert SETUP.exists(), "Build it first: python run.py installer"
    with fresh_wine(tmp_path) as running:
        yield running


def quit_from_the_desk(wine, teacher):
    assert "Market Math has stopped." in teacher.post("/teacher/stop?lang=en")[1]
    eventually(lambda: not wine.pythons)


def answers_at(teacher):
    """As the desk exports them."""
    desk = KernelPage(teacher, "/teacher").press("Files")
    [address] = [node[1]["href"] for node in desk.nodes if "answers.csv" in node[1].get("href", "")]
    return re.findall(r"Ada.*\b(99\d)\b", teacher.get(address)[1])


def test_install_start_join_answer_restart_upgrade_and_uninstall(wine, devices, tmp_path):
    program, data = wine.home / "AppData/Local/Programs/Market Math", wine.home / "AppData/Local/marketmath"
    plain, classroom = (wine.home / "Desktop" / f"Market Math{kind}.lnk" for kind in ("", " classroom"))

    print("Install")
    wine.run(SETUP, "/S")
    assert sorted(path.name for path in wine.drive.rglob("*.lnk")) == sorted([plain.name, classroom.name] * 2)
    wine.run("reg", "query", r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\MarketMath")

    print("Start, and start again")
    wine.double_click(plain)
    teacher = wine.browser.follow()
    assert "Go left" in KernelPage(teacher, "/play/marrakech").press("Just me").controls
    assert (data / "teacher.secret").read_text() in teacher.get("/teacher/secret")[1]
    assert teacher.get("/teacher/keys/double")[0] == 200
    assert (set(wine.pythons), wine.windows) == ({"pythonw.exe"}, [])
    wine.double_click(plain)
    assert wine.browser.follow().address == teacher.address

    print("Open the classroom, join and answer")
    wine.double_click(classroom)
    teacher = wine.browser.follow()
    desk = KernelPage(teacher, "/teacher").press("Start a class")
    desk.press("Check these names", name="3B", names="Ada\n민준")
    code = desk.press("Save 2 names", "Let children join").text_in("code")
    ada = devices(teacher, TABLET)
    ada.page.set_default_timeout(300_000)  # Under Wine, a class's kernels are slow to start.
    ada.join(code, "Ada").open(f"{LESSON}#step-4").answer(998)
    assert (ada.errors, ada.strangers()) == ([], [])
    assert len(ada.colours_on_canvas()) > 3
    ada.close()
    minjun = Client(teacher.address)
    minjun.join(code, "민준")
    assert answers_at(teacher) == ["998"]

    print("Restart")
    quit_from_the_desk(wine, teacher)
    wine.double_click(classroom)
    teacher = wine.browser.follow()
    assert answers_at(teacher) == ["998"]

    print("Upgrade while it runs")
    dropped = program / "python/Lib/site-packages/kit/dropped.py"
    dropped.touch()
    wine.run(SETUP, "/S")
    assert (dropped.exists(), wine.pythons) == (False, [])
    wine.double_click(classroom)
    teacher = wine.browser.follow()
    assert answers_at(teacher) == ["998"]
    minjun.address = teacher.address
    KernelPage(minjun, LESSON, PRACTISE).press("Check", answer="999")
    assert (data / "marketmath.log").read_text(encoding="utf-8") == ""

    print("Fail to start")
    quit_from_the_desk(wine, teacher)
    part = program / "python/Lib/site-packages/voila/app.py"
    part.rename(tmp_path / part.name)
    wine.double_click(plain)
    [message] = eventually(lambda: wine.windows)
    assert wine.xdotool("getwindowname", message) == ["Market", "Math"]
    wine.xdotool("windowfocus", "--sync", message, "key", "Return")
    eventually(lambda: not wine.pythons)
    (tmp_path / part.name).rename(part)

    print("Uninstall while it runs")
    wine.double_click(classroom)
    wine.browser.follow()
    wine.run(program / "uninstall.exe", "/S")
    eventually(lambda: not program.exists())
    assert (wine.pythons, list(wine.drive.rglob("*.lnk"))) == ([], [])
    with closing(Records(data)) as records:
        [group] = classes.classes(records)
        assert len(work.entries(records, group.id)) == 2
