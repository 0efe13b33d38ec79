"""A page that is loaded again, with a new kernel, shows what it showed before."""

import re

import pytest

import kit
from kit import exercises
from kit.activities.dice import rolling
from kit.activities.regions import most_regions
from kit.activities.steps import exit_ticket
from kit.games import amart, marrakech
from tests.stand_in import StandIn
from tests.widgets.playing import give, prompt, right_answer

SHORT = "apple hedgehog\napple bread\nbanana drink guide\n" * 3
# None has a seed, so each new widget would be another game.
WIDGETS = {
    "marrakech": lambda: kit.play_marrakech(2, maths=True),
    "last rounds": lambda: kit.play_marrakech(game=marrakech.Game(3, rugs=2), maths=True, bots={1: "medium"}),
    "amart": lambda: kit.play_amart(3, "expert"),
    "short aisle": lambda: kit.play_amart(
        game=amart.Game(3, "expert", track=SHORT, stacks=[[4], [], [2]]), maths=True, bots={2: "easy"}
    ),
    "practice": lambda: kit.practice(exercises.skills(), 3),
    "exit ticket": lambda: exit_ticket("sum.next"),
    "rolling": rolling,
    "most": lambda: most_regions(3),
}


@pytest.mark.parametrize("name", WIDGETS)
def test_after_any_taps(name, caplog):
    page = StandIn(WIDGETS[name](), kept="")
    for stretch in range(25):
        page.tap_at_random(1 + stretch % 9, seed=f"{name} {stretch}")
        before, page = page, StandIn(WIDGETS[name](), kept=page.kept)
        assert (page.text, page.controls.keys()) == (before.text, before.controls.keys())
    assert not caplog.records


def test_a_reload_shows_no_card_again_and_the_place_gives_none_away():
    def table():
        return kit.play_amart(game=amart.Game(seed=123456789, track="apple\n" * 9))

    page = StandIn(table(), kept="").press("Roll", "Turn it over", "Hide it", **{"notes-0": "so far"})
    assert not re.search("123456789|seed", str(page.views))
    again = StandIn(table(), kept=page.kept)
    assert (prompt(again), again.of_class("card")) == ("Blue, roll the die!", [])
    assert "so far" in str(again.press("Undo").views[-1])


def test_in_another_language_it_is_the_same_question():
    page = StandIn(kit.practice("sum.next"), kept="")
    give(page, right_answer(page)).press("Next question")
    korean = StandIn(kit.practice("sum.next", language="ko"), kept=page.kept)
    assert re.findall(r"\d+", prompt(korean)) == re.findall(r"\d+", prompt(page))
    assert prompt(korean) != prompt(page)
    assert StandIn(kit.practice("sum.next"), kept=korean.kept).text == page.text


@pytest.mark.parametrize("spoil", [lambda kept: kept[:-9], lambda kept: "é" + kept, lambda kept: "{}"])
def test_a_place_that_we_did_not_seal_is_passed_over(spoil):
    kept = StandIn(kit.play_marrakech(), kept="").press("Play!").kept
    assert prompt(StandIn(kit.play_marrakech(), kept=spoil(kept))) == "Who is playing?"


def test_a_notebook_is_sent_no_place():
    assert StandIn(kit.play_marrakech()).press("Play!").kept is None
