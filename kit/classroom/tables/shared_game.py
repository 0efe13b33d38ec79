"""A game that several devices play: it stores its own moves, and acts out the others' in its own time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

from kit.classroom.storage import classes, tables
from kit.classroom.storage.classes import Pupil
from kit.classroom.storage.records import Records
from kit.classroom.storage.tables import Seat, Table
from kit.classroom.tables.shared_seats import SharedSeats
from kit.games import catalogue
from kit.games.errors import IllegalMove
from kit.locales import _
from kit.screens.activity import Page
from kit.screens.layout import confirmation, say
from kit.screens.table.board_game import BoardGame
from kit.screens.table.game_flow import Opening
from kit.screens.table.settings import Settings
from kit.screens.view import Action, Content, Node, Scene, button, el

_MAX_BEHIND = 14
"""Moves. A device that has missed more than a round or so jumps to the present."""
_COMPUTERS_LEAD = 4
"""Within so many moves of the present, a device takes its time over the computer's reasons."""

ScreenT = TypeVar("ScreenT", bound=BoardGame[Any])
Naming = Callable[[list[Pupil]], dict[int, str]]


def shared_game_of(game: str) -> "type[SharedGame[Any]]":
    shared: type[SharedGame[Any]] = catalogue.part_of(game, "kit.classroom.tables").Shared
    return shared


@dataclass(frozen=True)
class _Leaving:
    leave: Action
    stay: Action

    def scene(self) -> Scene:
        return confirmation(_("Leave this game before it ends?"), self.stay, button(_("Yes"), self.leave, "big"))


class SharedGame(ABC, Generic[ScreenT]):
    """One device's side of a game.

    It owns the game's ordinary screen, and is that screen's `Sharing`. Each game has a subclass.
    """

    players: ClassVar[range]
    usual_players: ClassVar[int]

    def __init__(
        self, records: Records, table: Table, page: Page, pupil_id: int | None, naming: Naming = classes.labels
    ) -> None:
        """With no `pupil_id`, it only watches."""
        game = table.opened()
        self.screen = self.new_screen(game, Opening(True, None, None, None, Settings(table.maths)))
        self.screen.seats = self.seats = SharedSeats(table, game.bots(), pupil_id)
        self.screen.page, self.screen.sharing = page, self
        self._records, self._naming = records, naming
        self._table_id, self._round = table.id, table.round
        self._reached: tuple[int, int] | None = None
        """After a reload: how many moves the child had got to, and how many of the last one's interludes were left."""
        self._follow_table(table)
        seen = self._own.seen if self._own else None
        if seen is None or not 0 <= len(table.moves) - seen <= _MAX_BEHIND:
            self._jump()
        else:
            for _unseen in table.moves[seen:]:
                game.undo()
            # The screen has greeted every seat, before it knew which one is here.
            self.screen.clear_table()
            if not seen:
                self.screen.greet()

    @staticmethod
    @abstractmethod
    def new_screen(game: Any, opening: Opening) -> ScreenT: ...

    @staticmethod
    @abstractmethod
    def variants() -> dict[str, str]:
        """The forms of the game that a teacher can deal, with their titles. The first is the usual one."""

    @staticmethod
    @abstractmethod
    def new_game(players: int, variant: str) -> tables.Game: ...

    @property
    def game(self) -> Any:
        return self.screen.game

    def before_count(self) -> None:
        """Only some games have something to do then."""

    @property
    def _own(self) -> Seat | None:
        return self.seats.table.seat_of(self.seats.pupil_id)

    @property
    def _is_outrun(self) -> bool:
        """Whether the others have begun another game."""
        return self.seats.table.round != self._round

    @property
    def _unseen(self) -> list[tuple[Any, ...]]:
        return [] if self._is_outrun else self.seats.table.moves[len(self.game.moves) :]

    def _follow_table(self, table: Table | None = None) -> bool:
        table = table or tables.find_table(self._records, self._table_id) or self.seats.table
        pupils = classes.pupils(self._records, table.class_id)
        return self.seats.follow(table, pupils, self._naming(pupils))

    def _jump(self) -> None:
        self._round = self.seats.table.round
        self.screen.sit_down(self.game.from_json(self.seats.table.saved))
        if self.game.is_over:
            self.note(has_checked=True)

    def note(self, **changes: object) -> None:
        own = self._own
        if own and not self._is_outrun and any(getattr(own, name) != value for name, value in changes.items()):
            tables.note(self._records, self.seats.table, own.pupil_id, **changes)
            self._follow_table()

    def do(self, action: Action, typed: dict[str, str], upload: bytes = b"") -> Sequence[Scene]:
        before = self.game, len(self.game.moves)
        scenes = self.screen.do(action, typed, upload)
        if self.game is before[0] and len(self.game.moves) > before[1] and not self._store():
            self._jump()
            return ()
        self.settle()
        return scenes

    def _store(self) -> bool:
        table, own = self.seats.table, self._own
        try:
            return bool(
                own and not self._is_outrun and tables.play(self._records, table, own.pupil_id, self.game.moves)
            )
        except IllegalMove as error:
            self.screen.page.notice = str(error)
            return False
        finally:
            self._follow_table()

    def checkpoint(self) -> dict[str, Any]:
        """The records hold the game itself."""
        return {"seed": self.game.seed, "reached": self._reached or (len(self.game.moves), self.screen.pending_count)}

    def resume(self, checkpoint: dict[str, Any]) -> None:
        if checkpoint.get("seed") == self.game.seed and "reached" in checkpoint:
            self._reached = tuple(checkpoint["reached"])

    def settle(self) -> None:
        if self._reached and len(self.game.moves) >= self._reached[0]:
            moves, pending = self._reached
            while len(self.game.moves) == moves and self.screen.pending_count > pending:
                self.screen.interludes.popleft()
            self._reached = None
        if not self.screen.interludes:
            self.note(seen=len(self.game.moves))

    def refresh(self) -> Sequence[Scene] | None:
        scenes: Sequence[Scene] | None = () if self._follow_table() else None
        self.note(has_stand_in=False)
        unseen = self._unseen
        if (self._is_outrun and not (self.game.is_over and self._own)) or len(unseen) > _MAX_BEHIND:
            self._jump()
            scenes = ()
        elif unseen and not self.screen.interludes and not self._makes_computers_move:
            scenes = self.screen.perform(unseen[0]) or ()
        self.settle()
        return scenes

    @property
    def _makes_computers_move(self) -> bool:
        return bool(self._own and self.seats.bot(self.game.current)) and len(self._unseen) <= _COMPUTERS_LEAD

    def waiting_scene(self) -> Scene | None:
        seat = self.game.current
        if self.game.is_over or self._makes_computers_move or (seat in self.seats.people and not self._unseen):
            return None
        if self._own and (seat in self.seats.people or self._unseen[1:]):
            return self.screen.onlooking(say(_("Catching up…")), self.waiting_for([]))
        text = _("Waiting for {name}, who is away.") if self.seats.is_away(seat) else _("It is {name}'s turn.")
        return self.screen.onlooking(self.screen.say_to(seat, text), self.waiting_for([seat]))

    def waiting_for(self, seats: Sequence[int]) -> Node:
        people = filter(None, map(self.seats.table.person_at, seats))
        gone = next((seat for seat in people if seat.pupil_id in self.seats.gone and seat != self._own), None)
        if not gone:
            return el("p.waiting", (el("i") for _dot in range(3)), role="img", aria_label=_("Waiting"))
        label = _("Let the computer play for {name}").format(name=self.seats.names[gone.seat])
        return button(label, partial(self._stand_in, gone), "big.stand-in")

    def _stand_in(self, seat: Seat) -> None:
        tables.stand_in(self._records, self.seats.table, seat.pupil_id)
        self._follow_table()
        self.screen.forget_plan()

    def _leaving(self, variant: str, *, usable: bool = True) -> Node | None:
        if not (own := self._own) or (self.seats.table.is_dealt and self._is_kept_here(own)):
            return None
        leave = partial(tables.leave, self._records, own.pupil_id)
        asking = partial(setattr, self.screen, "overlay", _Leaving(leave, self.screen.close_overlay))
        is_under_way = self.game.moves and not self.game.is_over
        return button(_("Leave the table"), (asking if is_under_way else leave) if usable else None, variant)

    def _is_kept_here(self, own: Seat) -> bool:
        pupil = classes.find_pupil(self._records, own.pupil_id)
        return pupil is not None and pupil.page == classes.TOGETHER

    def tools(self, *more: Content, usable: bool = True) -> Node:
        return el(".row.tools", *more, self._leaving("quiet", usable=usable)) if self._own else el(".row.tools")

    def ending(self) -> Node:
        if not self._own:
            return el(".ending")
        if self._is_outrun:
            return el(
                ".ending",
                button(_("The others are waiting. Play again!"), self.again, "main.big"),
                self._leaving(""),
            )
        back = button(_("Look back at the game"), self.screen.look_back, "main")
        return el(".ending", back, button(_("Play again"), self.again), self._leaving(""))

    def again(self) -> None:
        if not self._is_outrun:
            tables.again(self._records, self.seats.table)
        self._follow_table()
        self._jump()
