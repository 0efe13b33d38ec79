"""The picture of a screen that comes with its page."""

from html import escape

import pytest

import kit
from kit import exercises
from kit.app.kernels.page_setup import PageSetup
from kit.screens import still
from tests.school import set_up_page
from tests.stand_in import StandIn
from tests.widgets.playing import prompt


def shown(widget):
    """What the page is given, and then the widget."""
    return widget._repr_mimebundle_()[0].get(still.MIME_TYPE), widget


@pytest.fixture
def wanted(data):
    return lambda: set_up_page(PageSetup({}, [1], still_step=1))


def test_only_a_pages_first_screen_has_one_and_text_stays_text(wanted):
    question = exercises.question('Is <b onclick="go()">this</b> bold?', 4242)
    assert shown(kit.ask(question))[0] is None
    wanted()
    html = shown(kit.ask(question))[0]
    assert escape(question.prompt) in html
    assert (question.picture.to_svg() in html, "4242" in html, shown(kit.ask(question))[0]) == (True, False, None)


def test_a_tab_goes_on_from_its_own_place_and_not_from_the_still(wanted):
    page = StandIn(kit.practice("sum.next", level=3), kept="").press("Check", answer="999")
    wanted()
    assert StandIn(shown(kit.practice("sum.next", level=3))[1], kept=page.kept).text == page.text


def test_in_a_class_it_shows_the_childs_own_step_and_place(school):
    stills = []

    def cell():
        stills.append(shown(kit.practice("sum.next", level=3)))
        return stills[-1][1]

    page = school.open("Ada", cell).press("Check", answer="999")
    school.open("Ben", cell, step=3, still_step=4)
    again = school.open("Ada", cell, still_step=4)
    assert [html is not None for html, _widget in stills] == [False, False, True]
    assert (prompt(page) in stills[2][0], "Not yet" in stills[2][0], again.text) == (True, True, page.text)
    assert len(school.entries) == 1
