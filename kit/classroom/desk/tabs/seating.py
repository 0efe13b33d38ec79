"""The tab that deals the class into tables, and watching one."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from kit.classroom.desk.parts import Confirming, bar, menu, nothing
from kit.classroom.desk.room import Room
from kit.classroom.storage import classes, tables
from kit.classroom.storage.classes import TOGETHER
from kit.classroom.storage.tables import Table
from kit.classroom.tables.games import SHARED
from kit.classroom.tables.lobby import table_card, table_title
from kit.classroom.tables.shared_game import Shared
from kit.games import amart, marrakech
from kit.games.amart.cards import Level
from kit.games.errors import IllegalMove
from kit.locales import _
from kit.screens.amart.options import level_names
from kit.screens.layout import switch
from kit.screens.view import Content, Node, Scene, button, el

_opened = lru_cache(maxsize=64)(Table.opened)


class Seating:
    def __init__(self) -> None:
        self._maths = False
        self._game, self._seats = "marrakech", "3"

    def title(self) -> str:
        return _("Tables")

    def _choose(self, room: Room) -> None:
        self._game, self._seats = room.page.typed.get("game", ""), room.page.typed.get("seats", "")

    def view(self, room: Room) -> Content:
        games = {"marrakech": _("Marrakech")} | {
            level: f"{_('A-Mart')}: {name}" for level, name in level_names().items()
        }
        allowed = amart.game.PLAYERS if self._game in list(Level) else marrakech.game.PLAYERS
        seats = next((count for count in allowed if str(count) == self._seats), allowed[-1])
        laid = tables.tables(room.records, room.group.id)

        def asking(question: str, yes: str, action: partial[None]) -> partial[None]:
            sure = Confirming(question, _("The games at the tables will be lost."), yes, action, room.close_overlay)
            return partial(room.cover, sure) if laid else action

        dealing = asking(_("Deal again?"), _("Deal the class"), partial(self._deal, room, seats))
        clearing = asking(_("Clear the tables?"), _("Clear the tables"), partial(_clear, room))
        tools = bar(
            menu(_("Game"), "game", games, self._game, partial(self._choose, room)),
            menu(_("Seats"), "seats", {str(it): str(it) for it in allowed}, str(seats), partial(self._choose, room)),
            switch(_("They do the maths"), self._maths, partial(setattr, self, "_maths", not self._maths)),
            button(_("Deal the class"), dealing, "main", data_first=False),
            el("span.gap"),
            button(_("Clear the tables"), clearing, "quiet") if laid else None,
        )
        empty = _("Dealing seats everyone who has joined. The computer takes the empty seats.")
        return tools, el(".panels", (_card(room, table) for table in laid)) if laid else nothing(empty)

    def _deal(self, room: Room, seats: int) -> None:
        game = amart.Game(seats, self._game) if self._game in list(Level) else marrakech.Game(seats)
        if not (joined := [pupil.id for pupil in classes.pupils(room.records, room.group.id) if pupil.is_joined]):
            raise IllegalMove(_("Nobody has joined yet."))
        with room.records.writing():
            tables.clear(room.records, room.group.id)
            tables.deal(room.records, room.group.id, joined, game, maths=self._maths)
            classes.assign(room.records, room.group.id, TOGETHER, None)


def _clear(room: Room) -> None:
    with room.records.writing():
        tables.clear(room.records, room.group.id)
        if room.group.page == TOGETHER:
            classes.assign(room.records, room.group.id, "", None)


def _card(room: Room, table: Table) -> Node:
    watch = button(_("Watch"), lambda: room.cover(Watching(room, table)))
    game = _opened(replace(table, seats=(), moved=0))
    mover = table.person_at(game.current)
    if game.is_over:
        state = _("The game is over.")
    elif pupil := next((pupil for pupil in room.pupils if mover and pupil.id == mover.pupil_id), None):
        state = (_("It is {name}'s turn.") if pupil.is_here else _("Waiting for {name}, who is away.")).format(
            name=room.names[pupil.id]
        )
    else:
        state = _("It is {name}'s turn.").format(name=_("Computer"))
    return table_card(table, room.names, el("p", state), watch)


class Watching:
    """Shows only what the whole table may see, so it is safe on the projector."""

    def __init__(self, room: Room, table: Table) -> None:
        self._room, self._table = room, table
        self._game: Shared[Any] = SHARED[table.game](room.records, table, None, room.names_of)
        self._game.page = room.page

    def refresh(self) -> Sequence[Scene] | None:
        scenes = self._game.refresh()
        return scenes and list(map(self._framed, scenes))

    def scene(self) -> Scene:
        return self._framed(self._game.scene())

    def _framed(self, scene: Scene) -> Scene:
        tools = el(
            ".desk", bar(button(_("Back to the desk"), self._room.close_overlay), el("h2", table_title(self._table)))
        )
        return replace(scene, view=el(".watching", tools, scene.view))
