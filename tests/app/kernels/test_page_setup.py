"""The picture of a screen that comes with its page."""

from html import escape

import ipywidgets

import kit
from kit import exercises
from kit.app.kernels.page_setup import PageSetup
from tests.school import set_up_page
from tests.screens.playing import prompt
from tests.stand_in import StandIn

FIRST_STEP = PageSetup({}, [1], still_step=1)


def test_only_a_pages_first_screen_has_one_and_text_stays_text(data):
    question = exercises.question('Is <b onclick="go()">this</b> bold?', 4242)
    assert set_up_page(PageSetup({}, [1])).describe(kit.ask(question)) == {"is_alone": True}
    page = set_up_page(FIRST_STEP)
    html = page.describe(kit.ask(question))["still"]
    assert escape(question.prompt) in html
    assert (question.picture.to_svg() in html, "4242" in html) == (True, False)
    assert page.describe(kit.ask(question)) == {"is_alone": True}


def test_a_screen_is_found_inside_boxes(data):
    page, button = set_up_page(FIRST_STEP), ipywidgets.Button()
    assert page.describe(ipywidgets.VBox([button])) is None
    assert page.describe(ipywidgets.VBox([button, ipywidgets.HBox([kit.play_amart()])])) == {"is_alone": False}


def test_a_tab_goes_on_from_its_own_place_and_not_from_the_still(data):
    page = StandIn(kit.practice("sum.next", level=3), kept="").press("Check", answer="999")
    state, widget = set_up_page(FIRST_STEP), kit.practice("sum.next", level=3)
    assert state.describe(widget)["still"]
    assert StandIn(widget, kept=page.kept).text == page.text


def test_in_a_class_it_shows_the_childs_own_step_and_place(school):
    stills = []

    def cell():
        widget = kit.practice("sum.next", level=3)
        stills.append(school.page_state.describe(widget).get("still"))
        return widget

    page = school.open("Ada", cell).press("Check", answer="999")
    school.open("Ben", cell, step=3, still_step=4)
    again = school.open("Ada", cell, still_step=4)
    assert stills[:2] == [None, None]
    assert (prompt(page) in stills[2], "Not yet" in stills[2], again.text) == (True, True, page.text)
    assert len(school.entries) == 1
