"""The form before a game: how many play, and their names."""

from collections.abc import Sequence
from functools import partial

from kit.games.errors import MalformedInput
from kit.games.inputs import listed
from kit.locales import _
from kit.pictures.figures import pawn, seat_name
from kit.widgets.activity import Page
from kit.widgets.layout import choice
from kit.widgets.view import Content, Node, art, el

MAX_NAME = 40


def fieldset(title: str, *content: Content) -> Node:
    return el("fieldset", el("legend", title), *content, key=title)


def rule_list(*rules: str | None) -> Node:
    return el("ul.rules", (el("li", rule) for rule in rules if rule))


class Seats:
    def __init__(self, page: Page, allowed: range, count: int, names: Sequence[str] | None) -> None:
        self._page = page
        self._allowed = allowed
        self.count = count
        given = [] if names is None else listed(names, 0, allowed[-1], _("The names"))
        self._typed = dict(enumerate(map(_checked, given)))

    @property
    def names(self) -> list[str]:
        return [self._typed.get(seat) or seat_name(seat) for seat in range(self.count)]

    def read(self) -> None:
        """Keep the names that the page sent with the latest action."""
        for seat in range(self.count):
            self._typed[seat] = _checked(self._page.typed.get(f"name-{seat}", self._typed.get(seat, "")))

    def view(self) -> list[Node]:
        counts = [choice(str(count), count == self.count, partial(self._choose, count)) for count in self._allowed]
        names = [
            el(
                "label.name",
                art(pawn(seat)),
                el(
                    "input",
                    name=f"name-{seat}",
                    value=self._typed.get(seat, ""),
                    placeholder=seat_name(seat),
                    aria_label=_("Name of player {number}").format(number=seat + 1),
                    maxlength=MAX_NAME,
                    autocomplete="off",
                ),
            )
            for seat in range(self.count)
        ]
        return [fieldset(_("Players"), el(".row", counts)), fieldset(_("Names"), el(".pairs", names))]

    def _choose(self, count: int) -> None:
        self.read()
        self.count = count


def _checked(name: object) -> str:
    if len(text := str(name).strip()) > MAX_NAME:
        raise MalformedInput(_("A name can have {limit} letters at most.").format(limit=MAX_NAME))
    return text
