"""Two children at one table of A-Mart, and their teacher."""

from playwright.sync_api import expect

from kit.classroom.storage import classes, tables
from kit.games import amart
from tests.browser.audit import audit
from tests.browser.visit import PHONE, TABLET
from tests.school import School
from tests.serving import CLASSROOM, eventually, serving


def idle_until(school, sign):
    """Move the table's past further back until `sign` shows."""

    def is_shown():
        with school.records.writing():
            for table, column in (("tables", "moved"), ("pupils", "tapped"), ("seats", "nudged")):
                school.records.run(f"UPDATE {table} SET {column} = {column} - 5")
        return sign.is_visible()

    eventually(is_shown)


def test_an_idle_child_a_notepad_and_the_teachers_switch_for_sounds(devices, tmp_path):
    school = School(tmp_path, ["Ada", "Ben"], joined=False)
    ids, game = (
        [pupil.id for pupil in school.pupils],
        amart.Game(3, seed=1, track="apple\n" * 30, positions=[0, 10, 20]),
    )
    tables.lay(school.records, school.class_id, game, ids, maths=False, is_dealt=True)
    classes.assign(school.records, school.class_id, classes.TOGETHER, None)
    with serving(tmp_path, CLASSROOM) as server:
        ada = devices(server, PHONE, touch=True).join(school.group.code, "Ada").settle()
        ben = devices(server, TABLET, moving=True).join(school.group.code, "Ben").settle()
        desk = devices(server).sign_in(server).open("/teacher")

        expect(ada.page.locator("html[data-hushed]")).to_have_count(1)
        desk.press(desk.root.get_by_role("switch", name="Allow sounds"))
        expect(ada.page.locator("html[data-hushed]")).to_have_count(0)

        nudge = ada.root.locator(".mm-nudge")
        idle_until(school, nudge)
        expect(ada.root.get_by_role("status")).to_contain_text("Ada, your table is ready for you.")
        expect(nudge).to_be_in_viewport(ratio=1)
        audit(ada)
        idle_until(school, ben.button("Let the computer play for Ada"))

        # Ben writes on while Ada's move is acted out, and neither his letters nor his caret are lost.
        notepad = ben.root.get_by_label("Ben's notepad")
        notepad.click()
        desk.press("Let the computer play for Ada")
        written = ""
        while not ben.has("Roll") and len(written) < 300:
            written += (letter := str(len(written) % 10))
            ben.page.keyboard.type(letter, delay=80)
        expect(notepad).to_have_value(written)
        expect(notepad).to_be_focused()

        ada.root.get_by_label("Ada's notepad").fill("so far 0")
        expect(ben.button("Roll")).to_be_visible()
        ben.settle().press("Roll")
        expect(ada.root.locator(".mm-log")).to_contain_text("Ben rolled")
        ada.settle().press("I'm back!")
        ada.press("Turn them over")
        expect(ada.root.locator(".mm-counted .mm-card")).not_to_have_count(0)
        ada.press("Hide them")
        expect(ada.root.get_by_label("Ada's notepad")).to_have_value("so far 0")

        # What he has typed since his last tap is still there when her roll takes everyone to the till.
        game = amart.Game(2, seed=2, track="apple", positions=[1, 0])
        tables.lay(school.records, school.class_id, game, ids, maths=False, is_dealt=True)
        for child in (ada, ben):
            expect(child.root.locator(".mm-lead")).to_have_text("We drew lots: Ada starts!")
        notepad.fill("23")
        ada.settle().press("Roll")
        expect(ben.root.locator(".mm-till")).to_be_visible()
        expect(notepad).to_have_value("23")
        ada.answer(0)
        expect(ben.root.locator("[name=answer]")).to_be_visible()
        expect(notepad).to_have_value("23")
        assert [it.errors for it in (ada, ben, desk)] == [[]] * 3
        assert "Traceback" not in server.log
