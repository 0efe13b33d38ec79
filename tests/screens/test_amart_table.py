import json

import pytest
from ipycanvas.canvas import _CANVAS_MANAGER

import kit
from kit.games import amart
from tests.screens.playing import at_the_form
from tests.stand_in import StandIn, text_of


def at_the_till(level="expert"):
    game = amart.Game(
        2, level, track="apple bread guide\ncheese", piles={"apple": [38], "bread": ["x2"], "cheese": [4]}
    )
    for roll in (1, 2, 6):
        game.roll(roll)
    return game, StandIn(kit.play_amart(game=game), calm=False)


def test_nothing_sent_depends_on_a_card_until_its_owner_turns_it_over(monkeypatch):
    def sent(face):
        drawn = []
        monkeypatch.setattr(
            _CANVAS_MANAGER.comm, "publish_msg", lambda *_, buffers, **__: drawn.append(bytes(buffers[0]))
        )
        game = amart.Game(2, "expert", 3, track="apple hedgehog\n" * 30, piles={"apple": [face, 1, 1, 1]})
        page = StandIn(kit.play_amart(game=game), calm=False).press("Roll")
        before = len(page.views)
        shown = page.press("Turn it over").views[before:]
        page.press("Hide it", "Roll", "Turn it over", "Hide it", "Roll")
        assert "hedgehog took Red's top card" in page.text
        painting = [command for batch in drawn for command in json.loads(batch) if "IPY_MODEL" not in str(command)]
        assert painting
        return (
            shown,
            [view | {"canvas": None} for view in page.views if view not in shown],
            painting,
            page.widget.get_state().keys(),
        )

    (seen_7, *rest_7), (seen_9, *rest_9) = sent(7), sent(9)
    assert "Apple card: 7" in str(seen_7)
    assert "Apple card: 9" in str(seen_9)
    assert rest_7 == rest_9


def test_a_thief_sees_each_card_once_and_the_victim_is_reminded():
    game = amart.Game(2, "expert", 1, track="apple\n" * 30, piles={"apple": [7, 9]})
    probe = amart.Game.from_json(game.to_json())
    probe.roll(1)
    game.roll(probe.roll()[0].roll)
    page = StandIn(kit.play_amart(game=game)).press("Roll")
    assert "Only Blue looks!" in page.text
    assert [card[1]["aria-label"] for card in page.press("Turn it over").of_class("card")] == [
        "Apple card: 7",
        "Apple card: 9",
    ]
    assert "Undo" not in page.controls
    assert not page.press("Hide them").of_class("card")
    assert page.text_in("robbed").startswith("Blue stole your top card.")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "Type your answer"),
        ("3O", "letter O"),
        ("2.5", "whole number"),
        ("30+8", "Work it out"),
        ("9" * 20, "No basket"),
    ],
)
def test_an_odd_claim_gets_a_word_and_is_not_taken(typed, message):
    game, page = at_the_till()
    page.press("Say it", answer=typed)
    assert message in page.text_in("feedback")
    assert game.state.claims == (None, None)


def test_cards_are_counted_one_by_one_and_the_receipt_shows_the_working():
    _game, page = at_the_till()
    page.press("Say it", answer="４０점").press("Say it", answer="4")
    assert "Undo" in page.controls
    before = len(page.views)
    page.press("Count the cards")
    assert [str(view).count(" card: ") for view in page.views[before:]] == [0, 1, 2, 2]
    page.press("Next player", r"Who won\?")
    assert [text_of(receipt) for receipt in page.of_class("receipt")] == [
        "Red Sum of cards 38 You said 40 Off by 2 Penalty −15 1 Double 23 × 2 = 46 First to GOOD BYE +5 Score 51",
        "Blue Sum of cards 4 You said 4 Off by 0 Penalty 0 Exactly right! +20 Score 24 Remembered the total exactly!",
    ]
    assert (page.text_in("say"), "Undo" in page.controls) == ("Red wins!", False)


def test_only_beginners_get_a_notepad_and_each_keeps_their_own():
    assert not at_the_form(kit.play_amart(level="skilled")).press("Play!").of_class("notepad")
    page = StandIn(kit.play_amart(game=amart.Game(seed=3, track="apple\n" * 30))).press("Roll", "Turn it over")
    page.press("Hide it", **{"notes-0": "<7>"})
    assert "<7>" not in str(page.views[-1])
    page.press("Roll", "Turn it over", "Hide (it|them)")
    assert page.of_class("notepad")[0][-1][1]["value"] == "<7>"
    assert page.press("Menu", "New game", "Yes").of_class("notepad")[0][-1][1]["value"] == ""


def test_house_rules_typed_in_the_set_up_are_played_and_kept():
    page = at_the_form(kit.play_amart())
    for house, cause in [
        ({"track": "apple\nkiwi"}, "Line 2"),
        ({"cards": "1 two"}, "“two”"),
        ({"penalties": "-1"}, "penalty"),
    ]:
        assert cause in page.press("Back to the usual rules").press("Play!", **house).notice
    page.press("Play!", track="cheese\n" * 6, cards="44, 44", penalties="3")
    for _game in range(2):
        assert page.press("Roll", "Turn it over").of_class("card")[0][1]["aria-label"] == "Cheese card: 44"
        page.press("Hide it", "Menu", "New game", "Yes", "Play!")
    assert (
        page.press("Menu", "New game", "Yes", "Back to the usual rules")
        .of_class("house")[0][3][-1][1]["value"]
        .startswith("1 2 3")
    )


def test_a_card_cannot_be_put_away_in_the_moment_that_it_turns_over():
    page = StandIn(kit.play_amart(game=amart.Game(track="apple\n" * 9))).press("Roll")
    page.send(**page.message_for("Turn it over"))
    assert (page.of_class("card") != [], page.controls, page.views[-1]["pause"]) == (True, {}, 900)
