"""Which device is which child's, and who is at their screen."""

import time
from dataclasses import dataclass

from kit.classroom import classes
from kit.classroom.classes import Class, Pupil
from kit.classroom.names import name_from
from kit.classroom.records import Records
from kit.games.errors import IllegalMove
from kit.locales import _

REQUEST_SECONDS = 600
_MAX_REQUESTS = 3
"""For one name."""
_HEARTBEAT_SECONDS = 4


@dataclass(frozen=True)
class Request:
    """A device asks for a name that it can't simply take."""

    device: str
    pupil_id: int

    @property
    def sign(self) -> str:
        """Two digits, on the device and on the desk, by which the teacher can see who is asking."""
        return str(10 + int(self.device[:6], 16) % 90)


def pupil_on(records: Records, device: str) -> Pupil | None:
    found = (Pupil(**row) for row in records.rows("SELECT * FROM pupils WHERE device = ?", device))
    return next((pupil for pupil in found if pupil.is_joined), None)


def on_offer(records: Records, group: Class) -> list[Pupil]:
    """The names that a child with the class's code is shown."""
    return [pupil for pupil in classes.pupils(records, group.id) if group.is_open or pupil.is_invited]


def take(records: Records, group: Class, pupil_id: int, device: str) -> bool:
    """False if the teacher has been asked instead."""
    with records.writing():
        pupil = next((pupil for pupil in on_offer(records, group) if pupil.id == pupil_id), None)
        if not pupil:
            raise IllegalMove(_("You can't join with that name now. Ask your teacher."))
        before = pupil_on(records, device)
        if before and before.id == pupil.id:
            return True
        if pupil.is_joined or (before and before.class_id == group.id and not can_leave(records, before)):
            records.insert("requests", "REPLACE", device=device, pupil_id=pupil.id, made=time.time())
            records.run(
                "DELETE FROM requests WHERE rowid IN"
                " (SELECT rowid FROM requests WHERE pupil_id = ? ORDER BY made DESC LIMIT -1 OFFSET ?)",
                *(pupil.id, _MAX_REQUESTS),
            )
            return False
        _hand_over(records, pupil.id, device)
        return True


def take_typed(records: Records, group: Class, text: str, device: str) -> bool:
    """A name that is on the list already is that child's, and is not added again."""
    name = name_from(text)
    with records.writing():
        if not (group.is_open and group.may_type):
            raise IllegalMove(_("You can't join with that name now. Ask your teacher."))
        same = [pupil for pupil in classes.pupils(records, group.id) if pupil.name.casefold() == name.casefold()]
        if same and same[0].device != device:
            text = _("{name} is on the list. If that is you, tap it. If not, add a letter of your family name.")
            raise IllegalMove(text.format(name=same[0].name))
        if not same and (before := pupil_on(records, device)) and before.class_id == group.id:
            raise IllegalMove(_("You have a name already. Your teacher can change it."))
        return take(records, group, same[0].id if same else classes.add(records, group.id, [name])[0], device)


def can_leave(records: Records, pupil: Pupil) -> bool:
    """A wrong tap can be put right without the teacher, until there is work under the name."""
    return not records.rows("SELECT 1 FROM attempts WHERE pupil_id = ? AND made >= ? LIMIT 1", pupil.id, pupil.joined)


def _hand_over(records: Records, pupil_id: int, device: str) -> None:
    now = time.time()
    records.run("UPDATE pupils SET device = NULL WHERE device = ?", device)
    withdraw(records, device)
    # Nobody remembers a total from last week.
    records.run("UPDATE seats SET seen = NULL WHERE pupil_id = ?", pupil_id)
    records.update("pupils", pupil_id, device=device, is_invited=False, joined=now, seen=now, tapped=now, at_page="")


def requests(records: Records, class_id: int) -> list[Request]:
    query = (
        "SELECT requests.device, pupil_id FROM requests JOIN pupils ON pupil_id = id"
        " WHERE class_id = ? AND made > ? ORDER BY made"
    )
    return [Request(*row) for row in records.rows(query, class_id, time.time() - REQUEST_SECONDS)]


def request_of(records: Records, device: str) -> Request | None:
    query = "SELECT device, pupil_id FROM requests WHERE device = ? AND made > ?"
    return next((Request(*row) for row in records.rows(query, device, time.time() - REQUEST_SECONDS)), None)


def withdraw(records: Records, device: str) -> None:
    records.run("DELETE FROM requests WHERE device = ?", device)


def answer(records: Records, request: Request, *, yes: bool) -> None:
    with records.writing():
        if request_of(records, request.device) != request:
            return
        withdraw(records, request.device)
        if yes:
            _hand_over(records, request.pupil_id, request.device)


def free(records: Records, pupil_id: int) -> None:
    """The child's device is signed out, and the name waits to be tapped on another."""
    records.update("pupils", pupil_id, device=None, is_invited=True)


def hear(records: Records, pupil: Pupil, page: str | None, step: int) -> None:
    """The child's device says where it is. A page that says so every second is written down less often."""
    now, has_moved = time.time(), (page, step) != (pupil.at_page, pupil.at_step)
    if not has_moved and now - pupil.seen < _HEARTBEAT_SECONDS:
        return
    with records.writing():
        records.update("pupils", pupil.id, seen=now, at_page=page, at_step=step, **{"tapped": now} if has_moved else {})
        if has_moved and page and step:
            records.run("REPLACE INTO stops SELECT id, ?, ? FROM pupils WHERE id = ?", page, step, pupil.id)


def stop_in(records: Records, pupil_id: int, page: str) -> int:
    """The step at which the child left `page`."""
    return int(records.value("SELECT step FROM stops WHERE pupil_id = ? AND page = ?", pupil_id, page) or 1)
