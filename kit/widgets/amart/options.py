"""The part of the set-up form that is A-Mart's own: the level and the house rules."""

from collections.abc import Callable
from functools import partial

from kit.games.amart import Game
from kit.games.amart.cards import Level, read_face
from kit.games.errors import MalformedInput, quoted
from kit.games.inputs import lines_of_words
from kit.locales import _
from kit.widgets.activity import Page
from kit.widgets.layout import choice
from kit.widgets.setup import fieldset
from kit.widgets.view import Node, el


class Options:
    def __init__(self, page: Page, game: Game) -> None:
        self._page = page
        self.level = game.level
        self._house = {
            "cards": " ".join(map(str, game.cards)),
            "penalties": " ".join(map(str, game.penalties)),
            "track": game.track.to_text(),
        }

    def game(self, players: int, seed: int | None) -> Game:
        """A game by the house rules as last typed. They are kept only if they make one."""
        house = {name: self._page.typed.get(name, text) for name, text in self._house.items()}
        cards = [read_face(word) for word in _words(house["cards"])]
        penalties = [_penalty(word) for word in _words(house["penalties"])]
        game = Game(players, self.level, seed, track=house["track"], cards=cards, penalties=penalties)
        self._house = house
        return game

    def levels(self) -> Node:
        described = {
            Level.BEGINNER: (_("Beginner"), _("Add, with a notepad")),
            Level.INTERMEDIATE: (_("Intermediate"), _("Minus cards, the guide")),
            Level.SKILLED: (_("Skilled"), _("The hedgehog too")),
            Level.EXPERT: (_("Expert"), _("Doubles too")),
        }
        options = [
            choice(name, level is self.level, partial(self._choose, level), detail=detail)
            for level, (name, detail) in described.items()
        ]
        return fieldset(_("Level"), el(".pairs", options))

    def house_rules(self) -> Node:
        field: Callable[..., Node] = partial(el, spellcheck="false", autocapitalize="off")
        return el(
            "details.house",
            el("summary", _("House rules, for teachers")),
            el(
                "label",
                _("The cards of each food (x2 is a Double)"),
                field("input", name="cards", value=self._house["cards"]),
            ),
            el(
                "label",
                _("Penalties for being 1, 2, 3… out"),
                field("input", name="penalties", value=self._house["penalties"]),
            ),
            el(
                "label",
                _("The track, one square a line"),
                field("textarea", name="track", rows=6, value=self._house["track"]),
            ),
        )

    def _choose(self, level: Level) -> None:
        self.level = level


def _words(text: str) -> list[str]:
    return [word for _line, words in lines_of_words(text) for word in words]


def _penalty(word: str) -> int:
    if not (word.isdecimal() and len(word) < 10):
        raise MalformedInput(_("A penalty is a whole number with no sign, not {value}.").format(value=quoted(word)))
    return int(word)
