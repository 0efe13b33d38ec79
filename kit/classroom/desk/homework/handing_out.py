"""Sets homework, and gives the teacher its links and slips."""

from collections.abc import Callable, Mapping, Sequence
from urllib.parse import urlsplit

from kit.classroom.desk.homework.site_address import SiteAddress
from kit.classroom.desk.parts import bar, dialogue, link
from kit.classroom.desk.room import Room, address_of
from kit.classroom.homework.links import Link, links, set_homework
from kit.classroom.storage import homework
from kit.classroom.storage.tasks import Task, TaskKind
from kit.classroom.tasks.titles import task_title
from kit.exercises.quizzes import Item
from kit.exercises.remedies import Remedy
from kit.locales import _
from kit.screens.homework.handing_in import copy_button, copy_status
from kit.screens.layout import feedback
from kit.screens.view import Node, Scene, button, el


def hand_out(
    room: Room,
    back: Callable[[], None],
    kind: TaskKind,
    subject: str,
    questions: Mapping[int, Sequence[Item]],
    remedy: Remedy | None = None,
) -> None:
    """The first time, it asks for the site's address. Cancelling that goes `back`, with nothing set."""

    def go_on() -> None:
        task = set_homework(room.records, room.group.id, kind, subject, questions, remedy)
        room.cover(HandingOut(room, task))

    go_on() if homework.site_address(room.records) else room.cover(SiteAddress(room, go_on, back))


class HandingOut:
    def __init__(self, room: Room, task: Task) -> None:
        self._room, self._task = room, task
        self._links = links(room.records, task, room.course)
        longest = max(self._links.values(), key=lambda it: len(it.code), default=None)
        self._caution = _caution(longest) if longest else ""

    def scene(self) -> Scene:
        room, task = self._room, self._task
        own = {pupil_id: self._links[pupil_id] for pupil_id in room.names if pupil_id in self._links}
        everyone = "\n\n".join(f"{room.real_names[pupil_id]}\n{it}" for pupil_id, it in own.items())
        about = _("Each child has a link of their own, with no name in it. Print the slips, or send each their link.")
        return dialogue(
            task_title(task, room.course),
            el("p", about),
            feedback(self._caution, "wrong") if self._caution else None,
            bar(
                button(_("Back to the desk"), room.close_overlay),
                link(_("Print the slips"), address_of(f"homework/{task.id}/slips"), "main"),
                copy_button(_("Copy all, with names"), everyone),
                _status(),
            ),
            el("ul.register.links", (self._row(pupil_id, it) for pupil_id, it in own.items())),
        )

    def _row(self, pupil_id: int, own: Link) -> Node:
        name, label = self._room.names[pupil_id], _("Copy the link")
        return el(
            "li.bar",
            el("b.who", name),
            copy_button(label, str(own), "quiet", aria_label=f"{label}: {name}"),
            link(_("Try it"), str(own), "quiet"),
            _status(),
            key=pupil_id,
        )


def _status() -> Node:
    return copy_status(_("Copied."), _("It could not be copied."))


def _caution(longest: Link) -> str:
    if urlsplit(longest.page).hostname in ("localhost", "127.0.0.1"):
        return _("Your site's address works only on this computer. Change it under Homework.")
    if not longest.square():
        return _("This quiz is too long for a QR code, so the slips have none. Send the links, or split the quiz.")
    return ""
