"""Who plays: how many, their names, and which seats a computer takes."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from kit.games.bots import Bot
from kit.games.errors import MalformedInput, quoted
from kit.games.inputs import listed, whole_number
from kit.locales import _
from kit.pictures.figures import pawn, seat_name
from kit.widgets.activity import Page
from kit.widgets.layout import choice, fieldset
from kit.widgets.view import Node, art, el

MAX_NAME = 40
Function = Callable[[Any], object]
Bots = Mapping[int, str | Function]
_PERSON, _OWN = "person", "own"


class Seats:
    def __init__(
        self,
        page: Page,
        allowed: range,
        count: int,
        ours: Mapping[str, Bot],
        names: Sequence[str] | None,
        bots: Bots | None,
    ) -> None:
        self._page = page
        self._allowed = allowed
        self._ours = ours
        self.count = count
        given = [] if names is None else listed(names, 0, allowed[-1], _("The names"))
        self._typed = dict(enumerate(map(_checked, given)))
        self._kinds: dict[int, str] = {}
        self._resets = 0
        """The page keeps what a person has chosen in a list, until the list's key changes."""
        self._functions: dict[int, Function] = {}
        if not isinstance(bots, Mapping | None):
            raise MalformedInput(
                _("Computer players are given by seat, such as {example}.").format(example='{1: "hard"}')
            )
        for seat, bot in (bots or {}).items():
            self._seat_bot(whole_number(seat, 0, count - 1, _("A seat")), bot)

    def _seat_bot(self, seat: int, bot: str | Function) -> None:
        if callable(bot):
            self._kinds[seat], self._functions[seat] = _OWN, bot
        elif isinstance(bot, str) and bot in self._ours:
            self._kinds[seat] = bot
        else:
            text = _("{name} is not a computer player. Give a function, or one of: {choices}.")
            raise MalformedInput(text.format(name=quoted(bot), choices=", ".join(self._ours)))

    @property
    def names(self) -> list[str]:
        return [self._typed.get(seat) or seat_name(seat) for seat in range(self.count)]

    def bot(self, seat: int) -> Bot | Function | None:
        kind = self._kinds.get(seat, _PERSON)
        return self._functions[seat] if kind == _OWN else self._ours.get(kind)

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.count) if self.bot(seat) is None]

    def saved(self) -> dict[str, object]:
        """A seat without a name is saved without one, so that it is called by its colour in any language."""
        seats = range(self.count)
        return {
            "names": [self._typed.get(seat, "") for seat in seats],
            "players": [self._kinds.get(seat, _PERSON) for seat in seats],
        }

    def restore(self, count: int, table: Mapping[str, object]) -> None:
        """A person takes the seat of a bot that isn't here. Nothing changes if `table` can't be read."""
        names = list(map(_checked, listed(table.get("names", []), 0, count, _("The names"))))
        kinds = listed(table.get("players", []), 0, count, _("Players"))
        self.count, self._typed = count, dict(enumerate(names))
        self._kinds = {seat: str(kind) for seat, kind in enumerate(kinds) if str(kind) in self._options(seat)}

    def read(self) -> None:
        """Keep what the page sent with the latest action."""
        for seat in range(self.count):
            self._typed[seat] = _checked(self._page.typed.get(f"name-{seat}", self._typed.get(seat, "")))
            if (kind := self._page.typed.get(f"player-{seat}", "")) in self._options(seat):
                self._kinds[seat] = kind

    def play_alone(self) -> None:
        self.count, self._kinds[0] = 2, _PERSON
        if self.bot(1) is None:
            self._kinds[1] = next(iter(self._ours))
        self._resets += 1

    def _options(self, seat: int) -> dict[str, str]:
        ours = {name: _("Computer: {strength}").format(strength=bot.title()) for name, bot in self._ours.items()}
        own = {_OWN: function_name(self._functions[seat])} if seat in self._functions else {}
        return {_PERSON: _("Person"), **ours, **own}

    def view(self) -> Node:
        counts = [choice(str(count), count == self.count, partial(self._choose, count)) for count in self._allowed]
        return fieldset(_("Players"), el(".row", counts), map(self._row, range(self.count)))

    def _row(self, seat: int) -> Node:
        name = el(
            "input",
            name=f"name-{seat}",
            value=self._typed.get(seat, ""),
            placeholder=seat_name(seat),
            aria_label=_("Name of player {number}").format(number=seat + 1),
            maxlength=MAX_NAME,
            autocomplete="off",
        )
        options = (
            el("option", label, value=kind, key=kind, selected=kind == self._kinds.get(seat, _PERSON))
            for kind, label in self._options(seat).items()
        )
        label = _("Who is player {number}?").format(number=seat + 1)
        return el(
            ".name",
            art(pawn(seat)),
            name,
            el("select", options, name=f"player-{seat}", aria_label=label, key=self._resets, action=self.read),
            key=seat,
        )

    def _choose(self, count: int) -> None:
        self.read()
        self.count = count


def function_name(function: Function) -> str:
    return str(getattr(function, "__name__", type(function).__name__))[:MAX_NAME]


def _checked(name: object) -> str:
    # A saved file can hold half of a surrogate pair, which no page can be sent.
    if len(text := str(name).encode(errors="replace").decode().strip()) > MAX_NAME:
        raise MalformedInput(_("A name can have {limit} letters at most.").format(limit=MAX_NAME))
    return text
