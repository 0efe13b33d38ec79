"""The tab of things to take away."""

from kit.classroom.desk.parts import bar, link
from kit.classroom.desk.room import Room, address_of
from kit.classroom.hosting.site import hub_address
from kit.locales import _
from kit.screens.view import Content, el


class Files:
    def title(self) -> str:
        return _("Files")

    def view(self, room: Room) -> Content:
        own = f"classes/{room.group.id}"
        panels = {
            (_("Results"), _("For Excel or any spreadsheet: a summary by skill, and every answer.")): {
                _("Excel file"): f"{own}/results.xlsx",
                _("Summary as CSV"): f"{own}/summary.csv",
                _("Answers as CSV"): f"{own}/answers.csv",
            },
            (_("A page for each child"), _("Progress, and what to work on, ready to print.")): {
                _("Pages to print"): f"{own}/pages"
            },
            (_("Backup"), _("One file with all your classes. It holds children's names, so keep it safe.")): {
                _("Save a backup"): "backup",
                _("Restore a backup"): "restore",
            },
        }
        if not hub_address():
            about = _("It opens your desk on another device. Keep it from the children, and off the projector.")
            panels[_("The teacher's secret"), about] = {_("Show the secret"): "secret"}
        shown = (
            el(
                "section.panel",
                el("h2", title),
                el("p", about),
                bar(link(label, address_of(path)) for label, path in links.items()),
                key=title,
            )
            for (title, about), links in panels.items()
        )
        return el(".charts", shown), el("p", _("The records are in {file}").format(file=room.records.path))
