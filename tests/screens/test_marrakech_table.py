import kit
from kit.games import marrakech
from tests.screens.playing import at_the_form
from tests.stand_in import StandIn, nodes, text_of

BLUE_AHEAD = "\n".join([". . . . . . .", ". . b1 b1 b2 . .", ". . . . b2 . .", *[". . . . . . ."] * 4])


def prepared(players=3, **setup):
    game = marrakech.Game(players, seed=1, board=BLUE_AHEAD, **setup)  # This seed rolls 2 first.
    return game, StandIn(kit.play_marrakech(game=game), calm=False).press("Go up", "Roll")


def test_a_fine_is_counted_square_by_square_before_the_money_moves():
    _game, page = prepared()

    def shown(view, name):
        return [text_of(node) for node in nodes(view["view"]) if name in node[1].get("class", "")]

    [spreading] = [view for view in page.views if "for each square" in str(view["view"])]
    counts, coins = ([cue for cue in spreading["cues"] if cue.sound == sound] for sound in ("count", "coin"))
    assert [cue.step for cue in counts] == [cue.step for cue in coins] == [0, 1, 2, 3]
    assert all(count.ms < min(coin.ms, after.ms) for count, coin, after in zip(counts, coins, counts[1:], strict=False))
    assert {shown(view, "mm-count")[0] for view in page.views[:-1]} == {"30"}
    assert shown(page.views[-1], "mm-count")[::2] == ["26", "34", "30"]
    assert page.text_in("log").startswith("Red paid Blue 4 dirhams for 4 squares. Red rolled 2.")


def test_the_rugs_on_offer_are_exactly_the_legal_ones():
    game, page = prepared()
    offered = set()
    page.press("Go on")
    for start in [label for label in page.controls if label.startswith("Start on")]:
        offered |= {tuple(label.split()[2::2]) for label in page.press(start).controls if label.startswith("Lay on")}
        page.press("Pick again")
    assert offered == set(game.board.legal_rugs("D2"))
    page.press("Start on D3", "Lift from D3", "Start on C2", "Lay on C2 and B2")
    assert game.moves[-1] == ("lay", "C2", "B2")


def test_no_half_turn_is_offered():
    page = StandIn(kit.play_marrakech(game=marrakech.Game(assam=("D4", "S"))))
    assert [label for label in page.controls if label.startswith("Go")] == ["Go left", "Go down", "Go right"]
    assert "turned Assam to his right" in page.press("Go left").text_in("log")


def test_going_out_ends_a_game_of_two_and_the_scores_show_why():
    _game, page = prepared(2, money=[3, 30])
    assert page.text_in("say") == "Red can't pay it all, and is out."
    assert page.press("Go on").text_in("say") == "Blue is the last one left, and wins!"
    assert [text_of(score) for score in page.of_class("score")] == [
        "Blue 33 dirhams + 4 squares = 37",
        "Red 0 dirhams + 0 squares Out Played to the very end!",
    ]
    assert "Go up" in page.press("Play again").controls


def test_names_survive_a_change_in_the_number_of_players():
    page = at_the_form(kit.play_marrakech(players=4, seed=2))
    page.press("2", **{"name-0": " {name} <i>", "name-3": "Kept"}).press("4").press("Play!")
    assert page.text_in("say") == "{name} <i>, which way will Assam go?"
    assert [text_of(name) for name in page.of_class("who")] == ["{name} <i>", "Blue", "Yellow", "Kept"]


def test_new_game_asks_first():
    page = StandIn(kit.play_marrakech()).press("Just me", "Go up", "Menu", "New game")
    assert page.text_in("say") == "Stop this game?"
    assert page.press("No", "Back to the game").text_in("say") == "Red, roll the die!"
    assert page.press("Menu", "New game", "Yes").text_in("say") == "How will you play?"
