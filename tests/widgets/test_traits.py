"""The widgets compose as any ipywidgets control does, and their traits give nothing away."""

import copy
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ipywidgets import IntSlider, Play, Text, dlink, interactive, interactive_output, jslink, link
from traitlets import TraitError

import kit
from kit.games import amart, marrakech
from tests.scoring import give_up, right, solve
from tests.screens.playing import finish, step
from tests.stand_in import StandIn

GAME_TRAITS = "phase", "current", "scores", "winners"


def changes_of(widget, name):
    seen = []
    widget.observe(lambda change: seen.append(change.new), name)
    return seen


def picture(page):
    return page.of_class("canvas")[0][1]["aria-label"]


def set_from_the_browser(widget, **state):
    widget.comm.handle_msg({"content": {"data": {"method": "update", "state": state}}, "buffers": []})


@pytest.fixture(params=["amart", "marrakech"])
def table(request):
    game = amart.Game(2, "expert", 1) if request.param == "amart" else marrakech.Game(3, 1, rugs=3)
    return game, getattr(kit, f"play_{request.param}")(game=game)


def test_a_games_traits_follow_it_to_its_end_and_are_whole_when_observed(table):
    (game, widget), at_the_end = table, []
    widget.observe(lambda _change: at_the_end.append((widget.phase, widget.scores)), "winners")
    page, chance = StandIn(widget), Random(1)
    while "Play again" not in page.controls:
        step(page, chance)
        assert [getattr(widget, it) for it in GAME_TRAITS] == [getattr(game, it) for it in GAME_TRAITS]
    assert at_the_end == [("over", game.scores)]
    assert (page.press("Play again").widget.winners, widget.current) == ([], 0)


def test_neither_python_nor_a_browser_can_set_them_and_the_browser_is_not_sent_them(table):
    game, widget = table
    for name in GAME_TRAITS:
        with pytest.raises(TraitError, match="read-only"):
            setattr(widget, name, 1)
    set_from_the_browser(widget, phase="over", current=1, scores=[99], winners=[1])
    assert (widget.phase, widget.current, widget.winners, game.moves) == (game.phase, 0, [], [])
    assert not widget.get_state().keys() & GAME_TRAITS


def test_a_move_from_python_shows_in_every_widget_of_that_game_and_a_copy_s_does_not():
    game = marrakech.Game(seed=1)
    first, second = (StandIn(kit.play_marrakech(game=game)) for _widget in range(2))
    unseen, phases = kit.play_marrakech(game=game), changes_of(first.widget, "phase")
    game.turn("left")
    assert ("Roll" in first.controls, "facing left" in picture(second), unseen.phase) == (True, True, "roll")
    first.press("Roll").press(next(label for label in first.controls if label.startswith("Start on")))
    assert second.text_in("say") != first.text_in("say")
    copy.deepcopy(game).undo()
    game.undo()
    assert ("Roll" in first.controls, "Roll" in second.controls, phases) == (True, True, ["roll", "lay", "roll"])


def test_an_observer_can_play_a_seat_and_a_person_still_sees_their_own_card():
    game = amart.Game(2, seed=1, track="apple\n" * 30)
    page = StandIn(kit.play_amart(game=game))
    page.widget.observe(lambda change: change.new == 1 and game.roll(1), "current")
    page.press("Roll")
    assert (len(game.moves), page.widget.current) == (2, 0)
    assert re.search(rf"card: \+?{game.stack(0)[0].face}", str(page.press("Turn it over").views[-1]))


def test_a_computers_thinking_is_no_move():
    game = marrakech.Game(2, seed=1)
    phases = changes_of(onlooker := kit.play_marrakech(game=game), "phase")
    StandIn(kit.play_marrakech(game=game, bots={0: "easy"}))
    assert (phases, onlooker.phase) == ([], "turn")


def test_practice_has_a_result_for_each_question_as_it_ends():
    page = StandIn(widget := kit.practice("sum.next", 3, level=1, seed=1))
    counts = changes_of(widget, "results")
    assert widget.results == []
    give_up(solve(page, "Check")).press("Check", answer=right(page))
    assert [(it.skill, it.level, it.solved, it.misses, bool(it.hints)) for it in widget.results] == [
        ("sum.next", 1, True, 1, False),
        ("sum.next", 1, False, 0, True),
        ("sum.next", 1, True, 0, False),
    ]
    page.press("Finish", "Go again")
    assert list(map(len, counts)) == [1, 2, 3, 0]
    with pytest.raises(TraitError, match="read-only"):
        widget.results = []


def test_a_board_is_edited_by_taps_and_from_python():
    editor, twin, name = kit.edit_board(), kit.edit_board(), Text()
    link((editor, "value"), (twin, "value"))
    dlink((editor, "selected"), (name, "value"), lambda square: square or "")
    page, other, boards = StandIn(editor), StandIn(twin), changes_of(editor, "value")
    page.press("Start on B2", "Lay on B2 and C2", "Star", "C2")
    assert (editor.value.region("B2"), name.value, len(boards)) == ({"B2", "C2"}, "C2", 1)
    assert "red rugs show on B2, C2" in picture(other)
    twin.value, editor.selected = editor.value.to_text().replace("r1", "b1"), "g7"
    assert re.search("blue rugs show on B2, C2.*star is on G7", picture(page))
    page.press("× Lift", "B2")
    assert twin.value == marrakech.Board()
    assert not editor.get_state().keys() & {"value", "selected"}


def test_a_hand_is_edited_by_taps_and_from_python_and_feeds_interact():
    hand, seen = kit.edit_hand([7, "−3"]), []
    interactive_output(lambda cards: seen.append(cards), {"cards": hand})
    page = StandIn(hand).press("Add ×2", "Take away card 1: .*")
    hand.value = [4] * 30
    assert seen == [(7, -3), (7, -3, "x2"), (-3, "x2"), (4,) * 30]
    assert "Add ×2" not in page.controls
    assert interactive(lambda cards: sum(cards), cards=hand).kwargs_widgets == [hand]


@pytest.mark.parametrize(
    ("make", "name", "value", "cause"),
    [
        (kit.edit_board, "value", "r1 r1", "7 rows"),
        (kit.edit_board, "value", 7, "Text is needed"),
        (kit.edit_board, "selected", "H9", "not a square"),
        (kit.edit_hand, "value", [7, "x3"], "whole number or x2"),
        (kit.edit_hand, "value", [1] * 31, "0 to 30"),
        (lambda: kit.step_through(marrakech.Game()), "move", 1.5, "whole number"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause_and_changes_nothing(make, name, value, cause):
    widget = make()
    before = getattr(widget, name)
    with pytest.raises(TraitError, match=cause):
        setattr(widget, name, value)
    assert getattr(widget, name) == before


def test_a_slider_or_play_steps_through_a_game_and_back(table):
    game, widget = table
    finish(StandIn(widget), Random(1))
    saved, steps = game.to_json(), kit.step_through(game)
    slider, page = IntSlider(max=steps.max), StandIn(steps)
    link((slider, "value"), (steps, "move"))
    jslink((Play(), "value"), (steps, "move"))
    start = picture(page), page.text
    slider.value = slider.max
    assert ("The game is over." in page.text, steps.max) == (True, len(game.moves))
    assert (page.press("Step back").widget.value, slider.value) == (steps.max - 1,) * 2
    set_from_the_browser(steps, move=-5)
    assert ((picture(page), page.text), slider.value, game.to_json()) == (start, 0, saved)


@given(st.lists(st.integers(0, 12), min_size=1, max_size=6))
def test_any_way_to_a_move_shows_that_move(jumps):
    game, boards = marrakech.Game(2, 1), []
    for _turn in range(4):
        for move in (lambda: game.turn("left"), game.roll, lambda: game.lay(*game.board.legal_rugs(game.assam[0])[0])):
            boards.append(game._repr_svg_())
            move()
    page = StandIn(steps := kit.step_through(game))
    for steps.move in jumps:
        assert f"Step {steps.move} of 12" in page.text
    told = re.search('aria-label="(.*?)"', [*boards, game._repr_svg_()][jumps[-1]])[1]
    assert picture(page).startswith(told)
    steps.close()
