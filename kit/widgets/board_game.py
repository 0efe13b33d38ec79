"""What both games' screens share: set-up, undo, the log, and playing again."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from kit.games.history import RecordedGame
from kit.locales import _
from kit.pictures.figures import pawn
from kit.pictures.picture import Picture
from kit.pictures.tokens import STAR
from kit.widgets.activity import Activity
from kit.widgets.layout import say, table
from kit.widgets.setup import Seats
from kit.widgets.view import Action, Content, Node, Scene, art, button, el

GameT = TypeVar("GameT", bound=RecordedGame[Any, Any])


class BoardGame(Activity, Generic[GameT]):
    """Opens on the set-up form, with `game` as its first choices, unless `game` is `prepared` for play."""

    def __init__(
        self,
        game: GameT,
        allowed: range,
        names: Sequence[str] | None,
        seed: int | None,
        prepared: bool,
    ) -> None:
        super().__init__()
        self.game = game
        self.seats = Seats(self.page, allowed, game.players, names)
        self._seed = seed
        self._prepared = game.to_json() if prepared else None
        self._playing = prepared
        self._asked_at: object = None
        """The state in which New game was pressed. Playing on withdraws the question."""

    @abstractmethod
    def new_game(self, seed: int | None) -> GameT:
        """A game as the set-up form describes it."""

    @abstractmethod
    def set_up_scene(self) -> Scene: ...

    @abstractmethod
    def game_scene(self) -> Scene: ...

    @abstractmethod
    def clear_table(self, *, new_game: bool) -> None:
        """Forget whatever is half done, such as a rug's first square, because the game has changed under it."""

    def scene(self) -> Scene:
        return self.game_scene() if self._playing else self.set_up_scene()

    def set_up_form(self, picture: Picture, *content: Content, more: Content = None) -> Scene:
        form = el(
            "form.form",
            self.seats.view(),
            *content,
            el("button.button.main.big", _("Play!"), type="submit"),
            action=self._start,
        )
        return table(picture, say(_("Who is playing?")), form, more, look="set-up")

    def say_to(self, seat: int, sentence: str, **values: object) -> Node:
        """`sentence` with the name of `seat` in it, beside their pawn."""
        return say(sentence.format(name=self.seats.names[seat], **values), art(pawn(seat)))

    def say_who_won(self, winners: Sequence[int]) -> Node:
        if len(winners) == 1:
            return self.say_to(winners[0], _("{name} wins!"))
        names = ", ".join(self.seats.names[seat] for seat in winners)
        return say(_("A shared win for {names}!").format(names=names), art(STAR))

    def player(self, seat: int, current: bool, *holdings: Content, look: str = "") -> Node:
        name = el("b.who", self.seats.names[seat])
        return el(
            f"li.player.{look}",
            art(pawn(seat)),
            name,
            el(".holdings", *holdings),
            key=seat,
            aria_current=current and "true",
        )

    def log(self, sentence: Callable[[Any, Sequence[str]], str], untold: int | None) -> Node:
        """What has happened, newest first, but for the last `untold` events."""
        events, names = self.game.events, self.seats.names
        told = enumerate(events[: len(events) - (untold or 0)])
        items = [el("li", sentence(event, names), key=number) for number, event in told]
        return el("ul.log", reversed(items), aria_label=_("What happened"), tabindex=0 if items else None)

    def tools(self, *, usable: bool = True) -> Node:
        """Undo and New game. Leaving a game in play takes a second, deliberate tap."""
        if self._asked_at is self.game.state and usable:
            answers = button(_("No"), self._ask, data_first=True), button(_("Yes"), self._leave)
            return el(".row.tools.asking", el("b", _("Stop this game?")), answers)
        return el(
            ".row.tools",
            button(_("Undo"), self.undo if usable and self.game.moves else None, "quiet"),
            button(_("New game"), self._ask if usable else None, "quiet"),
        )

    def ending(self, *, undo: Action | None) -> Node:
        return el(
            ".row.done",
            button(_("Play again"), self._again, "main"),
            None if self._prepared else button(_("Change players"), self._leave),
            button(_("Undo"), undo) if undo else None,
        )

    def undo(self) -> None:
        self.game.undo()
        self._asked_at = None
        self.clear_table(new_game=False)

    def _ask(self) -> None:
        self._asked_at = None if self._asked_at is self.game.state else self.game.state

    def _leave(self) -> None:
        if self._prepared:
            self._again()
        else:
            self._playing = False

    def _start(self) -> None:
        self.seats.read()
        self._again()

    def _again(self) -> None:
        self.game = self.game.from_json(self._prepared) if self._prepared else self.new_game(self._seed)
        self._seed = None if self._seed is None else self._seed + 1
        self._playing = True
        self.clear_table(new_game=True)
