"""Children who answer what is on their screens, each in their own way, and who do the work that they are sent."""

from kit.classroom.storage import tasks
from kit.classroom.tasks.screen import sent_work
from tests import plain_maths
from tests.scoring import give_up, go_on
from tests.screens.playing import give, prompt, skill


def worked(page):
    return plain_maths.work_out(skill(page), prompt(page), page.of_class("canvas")[0][1]["aria-label"])


def alone(page):
    return go_on(give(page, worked(page).answer))


def hinted(page):
    return alone(page.press("Hint"))


def guessed(page):
    return alone(give(page, "999"))


def slipped(mistake):
    return lambda page: alone(give(page, worked(page).slips[mistake][0]))


WAYS = {"A": alone, "H": hinted, "G": guessed, "S": give_up}


def work_through(page, ways):
    """`ways` has a letter for each question: alone, hinted, guessed or shown."""
    for way in ways:
        WAYS[way](page)
    return page


def task_of(school, name):
    return tasks.current(school.records, school.pupil(name).id)


def open_task(school, name):
    return school.open(name, sent_work, task_of(school, name).page, 0)


def sit_check(school, name, knows):
    """`knows` takes a question's skill."""
    page = open_task(school, name)
    while "All done" not in page.text:
        give(page, worked(page).answer) if knows(skill(page)) else page.press("I don't know yet")
    return page.press("Back to what I was doing")
