"""The first tab: children by steps, and who needs the teacher."""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from urllib.parse import quote

from kit.app.desk.assigning import Assigning, level_name
from kit.app.desk.child import name_button
from kit.app.desk.parts import bar, link, nothing
from kit.app.desk.room import Room, address_of
from kit.app.desk.showing import as_answered, dice_button
from kit.classroom import classes, insight, work
from kit.classroom.classes import Pupil
from kit.classroom.insight import Score, Standing, State
from kit.classroom.work import Entry
from kit.exercises.advice import advice_on
from kit.locales import _, in_a_row
from kit.widgets.formulas import typeset
from kit.widgets.layout import choice
from kit.widgets.view import Content, Node, button, el

_LONGEST_TABLE = 8
"""A longer one is cut in two, so that thirty children fit on a laptop."""


def state_name(state: State) -> str:
    names = {State.STUCK: _("Stuck"), State.IDLE: _("Quiet"), State.AWAY: _("Away"), State.ABSENT: _("Not joined")}
    return names.get(state, "")


class Grid:
    def title(self) -> str:
        return _("Now")

    def view(self, room: Room) -> Content:
        sheet = _Sheet(room)
        on_page = defaultdict[str, list[Pupil]](list)
        for pupil in sheet.pupils:
            page = room.page_of(pupil)
            on_page[page if room.steps_of(page) else ""].append(pupil)
        lessons = sorted(filter(None, on_page), key=lambda page: -len(on_page[page]))
        grids = [sheet.grid(page, on_page[page]) for page in [*lessons, ""] if on_page[page]]
        body = el(".now", el(".grids", grids, _legend() if lessons else None), sheet.needs())
        return self._steering(room), body if room.pupils else nothing(_("Nobody has joined yet."))

    def _steering(self, room: Room) -> Node:
        group = room.group
        lesson = group.held_page if group.hold else room.lesson * (room.lesson in map(room.page_of, room.pupils))

        def hold(number: int | None) -> partial[None]:
            return partial(classes.steer, room.records, group.id, hold=number, held_page=lesson)

        holds = [
            choice(f"{number} {step}", group.hold == number, hold(None if group.hold == number else number))
            for number, step in enumerate(room.steps_of(lesson), start=1)
        ]
        look = "" if group.page else "main"
        return bar(
            button(_("Choose a lesson"), lambda: room.cover(Assigning(room)), look, data_first=False),
            None if group.is_demo else dice_button(room, lesson),
            el("span.gap"),
            button(_("Let them move on"), hold(None), "main", data_first=False) if group.hold else None,
            el(".bar.holds", el("span", _("Hold everyone at")), holds) if holds else None,
        )


class _Sheet:
    def __init__(self, room: Room) -> None:
        self._room = room
        by_id = {pupil.id: pupil for pupil in room.pupils}
        self.pupils = [by_id[pupil_id] for pupil_id in room.names]
        self._own = insight.by_pupil(room.entries)
        self._begun = work.steps_begun(room.records, room.group.id)
        self._standings = {pupil.id: self._standing(pupil) for pupil in self.pupils}

    def _standing(self, pupil: Pupil) -> Standing:
        is_done = self._begun.get((pupil.id, pupil.at_page or "", pupil.at_step), False)
        return insight.standing(pupil, self._own[pupil.id], may_rest=is_done or self._room.group.is_paused)

    def grid(self, page: str, pupils: Sequence[Pupil]) -> Node:
        room, steps = self._room, self._room.steps_of(page)
        levels = {pupil.level for pupil in pupils}
        title = el(
            "h2",
            room.course.title_of(page) if page else _("Playing, or choosing"),
            el("small", level_name(*levels)) if page and len(levels) == 1 else None,
        )
        plan = link(_("Plan"), address_of(f"plans/{quote(page.removeprefix('lessons/'))}"), "quiet") if page else None
        numbers = [el("th", str(number), scope="col", title=step) for number, step in enumerate(steps, start=1)]
        head = el("tr", el("td"), numbers, el("td")) if steps else None
        rows = [self._row(pupil, page, steps, has_level=len(levels) > 1) for pupil in pupils]
        half = (len(rows) + 1) // 2 if len(rows) > _LONGEST_TABLE else len(rows)
        parts = (el("table", el("thead", head), el("tbody", part)) for part in (rows[:half], rows[half:]) if part)
        return el("section.grid", bar(title, plan), el(".halves", parts), key=page or "none")

    def _row(self, pupil: Pupil, page: str, steps: Sequence[str], *, has_level: bool) -> Node:
        room, state = self._room, self._standings[pupil.id].state
        by_step = defaultdict[int, list[Entry]](list)
        for entry in self._own[pupil.id]:
            if entry.page == page:
                by_step[entry.step].append(entry)
        cells = [self._cell(pupil, page, number, step, by_step) for number, step in enumerate(steps, start=1)]
        level = el("small", str(pupil.level), title=level_name(pupil.level)) if has_level and pupil.level else None
        name = el("th", name_button(room, pupil.id, level), scope="row")
        where = (
            None if steps else el("td.where", room.course.title_of(room.page_of(pupil)) or _("Home") * pupil.is_here)
        )
        return el(f"tr.{state}", name, cells, where, el("td.state", state_name(state)), key=pupil.id)

    def _cell(self, pupil: Pupil, page: str, number: int, step: str, by_step: Mapping[int, list[Entry]]) -> Node:
        score, is_done = Score.of(by_step[number]), self._begun.get((pupil.id, page, number))
        is_now = pupil.is_joined and pupil.at_page in (page, None) and pupil.at_step == number
        look = "finished" if is_done else "" if is_done is None else "begun"
        words = [step, *[_("Here now")] * is_now, *[_("Finished")] * bool(is_done)]
        text = f"{score.right}/{score.asked}" if score.asked else "✓" * bool(is_done)
        return el(f"td.step.{look}.{'here' * is_now}", text, title=in_a_row(words), key=number)

    def needs(self) -> Node:
        def having(state: State) -> list[Pupil]:
            return [pupil for pupil in self.pupils if self._standings[pupil.id].state is state]

        names = self._room.names
        stuck = defaultdict[str | None, list[tuple[Pupil, Entry]]](list)
        for pupil in having(State.STUCK):
            misses = self._standings[pupil.id].misses
            shown = next((miss for miss in misses if miss.mistake), misses[0])
            stuck[shown.mistake].append((pupil, shown))
        quiet = (
            el(
                "li.idle",
                el("b", names[pupil.id]),
                el("p", _("No tap for {minutes} minutes.").format(minutes=int(time.time() - pupil.tapped) // 60)),
                key=pupil.id,
            )
            for pupil in having(State.IDLE)
        )
        away = in_a_row(names[pupil.id] for pupil in having(State.AWAY))
        items = [
            *map(self._why, sorted(stuck.values(), key=len, reverse=True)),
            *quiet,
            *[el("li.away", el("b", _("Away")), el("p", away))] * bool(away),
        ]
        return el(
            "section.needs", el("h2", _("Who needs you")), el("ul", items) if items else nothing(_("Nobody just now."))
        )

    def _why(self, alike: Sequence[tuple[Pupil, Entry]]) -> Node:
        """Children who are stuck for one reason can be helped together. The first is the example."""
        shown = alike[0][1]
        return el(
            "li.stuck",
            el("p.cause", advice_on(shown.mistake).title if shown.mistake else _("No known cause")),
            el("b", in_a_row(self._room.names[pupil.id] for pupil, _miss in alike)),
            el("p", typeset(shown.prompt), " ", el("b", as_answered(shown))),
            key=shown.mistake or "none",
        )


def _legend() -> Node:
    keys = {"here": _("Here now"), "begun": _("Begun"), "finished": _("Finished")}
    return el(
        "p.legend",
        (el("span", el(f"i.step.{look}"), words) for look, words in keys.items()),
        el("span", _("3/4: three of four right at the first try")),
        el("span", _("Away: on another tab, asleep or off the Wi-Fi")),
    )
