"""The tab of charts: each skill, week by week."""

from collections.abc import Sequence
from functools import partial

from kit.app.desk.child import name_button
from kit.app.desk.parts import bar, menu, nothing
from kit.app.desk.room import Room
from kit.app.results import chart_of
from kit.classroom import insight
from kit.classroom.insight import Score
from kit.classroom.work import Entry
from kit.exercises.bank import title_of
from kit.locales import _
from kit.widgets.view import Content, Node, el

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
        entries = [entry for entry in room.entries if chosen in ("", str(entry.pupil_id))]
        skills = sorted(insight.by_skill(entries).items(), key=lambda pair: insight.week_of(pair[1][-1]), reverse=True)
        charts = [
            el("section.panel", el("h2", title_of(skill)), el(".drawing", svg=str(chart_of(made))), key=skill or "own")
            for skill, made in skills
        ]
        tools = bar(
            menu(_("Show"), "child", whose, chosen, partial(self._choose, room)),
            el("p", _("Right at the first try, week by week")),
        )
        return tools, (el(".charts", charts), None if chosen else _markbook(room, skills)) if charts else nothing(
            _("No answers yet.")
        )


def _markbook(room: Room, skills: Sequence[tuple[str, list[Entry]]]) -> Node:
    columns = [(title_of(skill), insight.by_pupil(made)) for skill, made in skills[:_COLUMNS]]

    def cell(score: Score) -> Node:
        look = (
            "" if not score.asked else "weak" if score.percent < 50 else "finished" if score.percent >= 80 else "begun"
        )
        return el(f"td.step.{look}", f"{score.right}/{score.asked}" if score.asked else None)

    rows = (
        el(
            "tr",
            el("th", name_button(room, it), scope="row"),
            (cell(Score.of(own[it])) for _title, own in columns),
            key=it,
        )
        for it in room.names
    )
    head = el("tr", el("td"), (el("th", title, scope="col") for title, _own in columns))
    table = el("table", el("thead", head), el("tbody", rows))
    return el("section.grid.markbook", el("h2", _("Right at the first try")), table, tabindex=0)
