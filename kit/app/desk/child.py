"""One child, close up: their screen, and their latest answers."""

from dataclasses import dataclass
from functools import partial

from kit.app.desk.assigning import Assigning
from kit.app.desk.parts import bar, link, nothing
from kit.app.desk.room import Room, address_of
from kit.app.desk.showing import Card
from kit.classroom import work
from kit.locales import _
from kit.widgets.view import Content, Node, Scene, button, el

_ANSWERS_SHOWN = 17


@dataclass(frozen=True)
class CloseUp:
    room: Room
    pupil_id: int

    def scene(self) -> Scene:
        room, pupil = self.room, next((it for it in self.room.pupils if it.id == self.pupil_id), None)
        back = button(_("Back to the desk"), room.close_aside, "main")
        if not pupil:
            return Scene(el(".desk", bar(back)))
        page = room.page_of(pupil)
        screen = Card(pupil.id, None, work.last_screen(room.records, pupil.id, page, pupil.at_step))
        own = [entry for entry in reversed(room.entries) if entry.pupil_id == pupil.id][:_ANSWERS_SHOWN]
        cards = [el(".answer-card", Card.of(entry).content(room, is_named=False), key=entry.id) for entry in own]
        if screen.screen[0]:
            cards.insert(0, el(".answer-card.latest", el("b.who", _("Now")), screen.content(room, is_named=False)))
        tools = bar(
            back,
            el("h2", room.names[pupil.id], el("small", room.course.title_of(page))),
            el("span.gap"),
            button(_("Choose a lesson"), lambda: room.cover(Assigning(room, [pupil.id], page))),
            link(_("Page to print"), address_of(f"classes/{room.group.id}/pages", child=pupil.id)),
        )
        return Scene(el(".desk", tools, el(".cards", cards) if cards else nothing(_("No answers yet.")), key=pupil.id))


def name_button(room: Room, pupil_id: int, before: Content = None) -> Node:
    name, action = room.names[pupil_id], partial(room.cover, CloseUp(room, pupil_id))
    return el("button.open-child", before, name, action=action, type="button", title=name)
