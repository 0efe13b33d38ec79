"""Animations as the presenter plays them: skipping, reduced motion, and sounds."""

import re

import pytest

import kit
from kit.activities.rugs import show_exactly
from kit.games import amart, marrakech
from kit.pictures.drawing.motion import Sound
from kit.screens.assets import STATIC
from tests.screens.playing import give, prompt, right_answer
from tests.stand_in import StandIn


def heard(views):
    return [(cue.sound, cue.step) for view in views for cue in view["cues"]]


def shop(**options):
    game = amart.Game(2, "expert", 1, track="apple hedgehog\n" * 30, stacks=[[4], [5]], positions=[0, 0])
    page = StandIn(kit.play_amart(game=game, bots={1: "easy"}), **options).press("Turn them over", "Hide them")
    return game, page


def test_a_walk_is_counted_on_rising_notes():
    game, page = shop(calm=False)
    sounds = heard(page.press("Roll").views)
    assert [step for sound, step in sounds if sound == "count"] == list(range(game.positions[0]))
    assert {"die", "snatch", "card"} < {sound for sound, _step in sounds}


def test_a_tap_skips_to_the_card_but_not_past_it():
    _game, page = shop(calm=False)
    page.send(**page.message_for("Roll"))
    assert (prompt(page), page.views[-1]["held"]) == ("Red rolls…", False)
    for _tap in range(2):
        page.send(type="skip", stamp=page.views[-1]["stamp"])
        assert (len(page.of_class("card")), page.views[-1]["held"], page.controls) == (1, True, {})
    page.send(type="played", stamp=page.views[-1]["stamp"])
    assert "Hide it" in page.controls


def test_with_reduced_motion_nothing_moves():
    _game, page = shop()
    market = StandIn(kit.play_marrakech(game=marrakech.Game(seed=1))).press("Go left", "Roll")
    market.press("Start on B3", "Lay on B3 and A3")
    assert not [view for view in page.press("Roll", "Hide it", "Go on").views + market.views if view["sprites"]]


def test_a_rug_unrolls_while_the_next_player_may_already_tap():
    page = StandIn(kit.play_marrakech(game=marrakech.Game(seed=1)), calm=False)
    page.press("Go left", "Roll", "Start on B3").send(**page.message_for("Lay on B3 and A3"))
    view = page.views[-1]
    assert (len(view["sprites"]), view["pause"], "Go up" in page.controls) == (2, None, True)


def test_the_till_rings_up_and_down_with_the_cards():
    game = amart.Game(2, "expert", track="apple", stacks=[[3, 4, -2, 5], []])
    game.roll(6), game.claim(0, 10)
    page = StandIn(kit.play_amart(game=game), calm=False).press("Say it", answer="0").press("Count the cards")
    assert heard(page.views) == [("count", 1), ("count", 2), ("count", 1), ("count", 2), ("till", 0)]
    assert page.text_in("window") == "5 + 5 = 10"
    assert heard(page.press("Next player", r"Who won\?").views[-1:]) == [("win", 0)]


def test_an_answer_sounds_once_and_not_again_on_waking_or_reloading():
    page = StandIn(kit.practice("sum.next"), kept="")
    give(give(page, "999"), right_answer(page)).send(type="hello", narrow=True, calm=True)
    assert heard(page.views) == [("wrong", 0), ("right", 0)]
    assert heard(StandIn(kit.practice("sum.next"), kept=page.kept).views) == []


def test_only_a_new_find_is_cheered():
    page, rugs = StandIn(show_exactly(4, 2)), ["Start on A1", "Lay on A1 and B1", "Start on D4", "Lay on D4 and E4"]
    assert (len(page.press(*rugs).of_class("burst")), heard(page.views)) == (1, [("find", 0)])
    assert not page.press("Start again", *rugs).of_class("burst")


@pytest.mark.parametrize("sound", Sound)
def test_the_page_has_notes_for_each_sound(sound):
    assert re.search(rf"^  {sound}: \[", (STATIC / "sound.js").read_text(encoding="utf-8"), re.MULTILINE)
