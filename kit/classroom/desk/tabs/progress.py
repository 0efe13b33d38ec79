"""The tab of charts: each skill, week by week."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from kit.classroom.desk.overlays.child import name_button
from kit.classroom.desk.parts import bar, menu, nothing
from kit.classroom.desk.room import Room
from kit.classroom.desk.tabs.marks import legend, score_cell, understanding_names
from kit.classroom.reports import insight
from kit.classroom.reports.insight import Score
from kit.classroom.reports.scores import by_ending, chart_of, in_brief
from kit.classroom.storage.questions import MetQuestion
from kit.exercises.bank import title_of
from kit.locales import _
from kit.screens.view import Content, Node, el

_COLUMNS = 10


class Progress:
    def __init__(self) -> None:
        self._chosen = ""

    def title(self) -> str:
        return _("Progress")

    def _choose(self, room: Room) -> None:
        self._chosen = room.page.typed.get("child", "")

    def view(self, room: Room) -> Content:
        whose = {"": _("The whole class")} | {str(pupil_id): name for pupil_id, name in room.names.items()}
        chosen = self._chosen if self._chosen in whose else ""
        met = [it for pupil_id, own in room.work.questions.items() if chosen in ("", str(pupil_id)) for it in own]
        skills = sorted(insight.by_skill(met).items(), key=lambda pair: _latest_week(pair[1]), reverse=True)
        tools = bar(
            menu(_("Show"), "child", whose, chosen, partial(self._choose, room)),
            el("p", _("Right at the first try, week by week. Dark green is alone, and blue is with hints.")),
        )
        if not skills:
            return tools, nothing(_("No answers yet."))
        return tools, el(".charts", (_chart(*it) for it in skills)), None if chosen else _markbook(room, skills)


def _latest_week(questions: Sequence[MetQuestion]) -> date:
    return insight.week_of(max(questions, key=lambda question: question.made))


def _chart(skill: str, questions: Sequence[MetQuestion]) -> Node:
    score = Score.of(questions)
    return el(
        "section.panel",
        el("h2", title_of(skill)),
        el("p.in-lesson", el("b", in_brief(score)), el("small", by_ending(score))),
        el(".drawing", svg=str(chart_of(questions))),
        key=skill or "own",
    )


def _markbook(room: Room, skills: Sequence[tuple[str, list[MetQuestion]]]) -> Node:
    columns = [(title_of(skill), insight.grouped(met, lambda it: it.pupil_id)) for skill, met in skills[:_COLUMNS]]

    def cell(questions: Sequence[MetQuestion]) -> Node:
        if not questions:
            return el("td.step")
        understanding = insight.understanding_lately(questions)
        return score_cell(
            Score.of(questions), understanding or "", [understanding_names()[understanding]] if understanding else []
        )

    rows = (
        el("tr", el("th", name_button(room, it), scope="row"), (cell(own[it]) for _title, own in columns), key=it)
        for it in room.names
    )
    head = el("tr", el("td"), (el("th", title, scope="col") for title, _own in columns))
    table = el("table", el("thead", head), el("tbody", rows))
    return el("section.grid.markbook", el("h2", _("Each child, in all")), table, legend(), tabindex=0)
