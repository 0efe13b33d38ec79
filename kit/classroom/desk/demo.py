"""A made-up class of animals. Its questions are real, and chance decides how each is answered."""

import time
from collections import Counter
from dataclasses import asdict, replace
from functools import lru_cache

from kit import exercises
from kit.classroom.desk.room import Room
from kit.classroom.storage import classes, tables, work
from kit.classroom.storage.classes import Pupil
from kit.classroom.storage.records import Records, new_id
from kit.classroom.storage.work import ScreenKey
from kit.core.chance import Chance, seed_from
from kit.exercises.exercise import Exercise, Verdict
from kit.exercises.topics.painting import grown, painted
from kit.games.marrakech.game import DIE
from kit.games.marrakech.patch import fence, shifted
from kit.locales import _, resolve
from kit.pictures.maths import plot
from kit.screens.attempts import UNMARKED, Attempt, Help, Kind
from kit.screens.questions.explaining import tried_and_tried
from kit.screens.questions.question import posed

_LESSON = "lessons/same-fine-different-fence"
_SKILL = "fence.length"
_EARLIER = {"area.count": "edge-or-corner", "rectangle.area": "rectangles-and-pieces", "sum.next": "fill-the-basket"}
_PRACTISE, _CHALLENGE = 4, 5
_WEEK = 7 * 24 * 3600
_WEEKS = 6
_BEAT_SECONDS = 3
_MAX_ATTEMPTS = 3000
_STUCK, _AWAY, _ABSENT = (2, 7), 9, 11
"""Places in the list."""

_made = lru_cache(maxsize=200)(exercises.make)


def _question(skill: str, level: int, seed: int) -> Exercise:
    return _made(skill, level, seed, language=resolve())


def afresh(records: Records) -> int:
    names = _("Fox, Owl, Badger, Otter, Hare, Panda, Seal, Tiger, Koala, Camel, Frog, Whale").split(", ")
    chance, now = Chance(1, "demo"), time.time()
    with records.writing():
        classes.delete_demo(records)
        class_id = classes.create(records, _("Made-up class"), names, is_demo=True)
        classes.assign(records, class_id, _LESSON, None)
        for pupil in classes.pupils(records, class_id):
            for skill, lesson in _EARLIER.items():
                for week in range(_WEEKS):
                    key = ScreenKey(pupil.id, f"lessons/{lesson}", _PRACTISE, _PRACTISE)
                    for seed in range(3):
                        is_right = chance.between(1, 100) <= 45 + 8 * week - 20 * (pupil.position in _STUCK)
                        made = now - (_WEEKS - week) * _WEEK + seed
                        _answer(records, key, _question(skill, 1, seed), chance, is_right=is_right, made=made)
            if pupil.position != _ABSENT:
                _begin_lesson(records, pupil, chance)
    return class_id


def _begin_lesson(records: Records, pupil: Pupil, chance: Chance) -> None:
    now, is_stuck = time.time(), pupil.position in _STUCK
    step = _PRACTISE if is_stuck or pupil.position % 3 == 0 else _CHALLENGE
    records.update(
        "pupils",
        pupil.id,
        device=f"made-up {pupil.id}",
        sitting=new_id(),
        seen=now - 60 * (pupil.position == _AWAY),
        at_page=_LESSON,
        at_step=step,
    )
    keys = [ScreenKey(pupil.id, _LESSON, number, number) for number in range(1, step + 1)]
    for key in keys:
        work.keep_place(records, key, "", "{}", is_done=key.step < step)
    for seed in range(3 if step == _PRACTISE else 6):
        is_right = not (is_stuck and seed) and chance.between(1, 100) <= 75
        is_right = is_right or (seed == 2 and not is_stuck)
        _answer(
            records, keys[_PRACTISE - 1], _question(_SKILL, 1, seed), chance, is_right=is_right, made=now - 600 + seed
        )
    if step == _CHALLENGE:
        patch = shifted(grown(chance, 8, 5, 4), 1, 1)
        remark = _("The fence is {length} edges long.").format(length=len(fence(patch)))
        picture = painted(patch, plot.railings(patch)).to_svg()
        work.keep_place(records, keys[-1], "", "{}", is_done=False, picture=picture, remark=remark)
        if pupil.position % 3 == 1:
            _explain(records, keys[-1], chance)
    work.add_rolls(records, pupil.id, Counter(chance.pick(DIE) for _roll in range(110)))


def _explain(records: Records, key: ScreenKey, chance: Chance) -> None:
    reasons = [_("each new square adds 2 at most"), _("the ground is too small"), _("the first square has 4 edges")]
    sentence = _("I know, because {reasons}.").format(reasons=chance.pick([*reasons, tried_and_tried()]))
    question = _("Why can't the fence be longer than {length}?").format(length=18)
    work.record(records, key, Attempt(Kind.EXPLANATION, sentence, UNMARKED, level=3, prompt=question))


def _answer(
    records: Records, key: ScreenKey, exercise: Exercise, chance: Chance, *, is_right: bool, made: float | None = None
) -> None:
    """A question from start to end. After a miss, a child who is stuck is shown how, and any other gets it."""
    question, picture = posed(exercise, Kind.PRACTICE), exercise.picture.to_svg()
    hints = int(chance.between(1, 5) == 1)
    work.meet(records, key, question, Help(hints), picture, made)
    attempt = Attempt(**asdict(question), answer=exercise.solution, verdict=Verdict.CORRECT, hints=hints)
    if not is_right and exercise.mistakes:
        slip = chance.pick([exercise.mistakes[0], *exercise.mistakes])
        answer = exercise.answer_kind.write(slip.value)
        miss = replace(attempt, answer=answer, verdict=Verdict.WRONG, mistake=slip.name, reply=slip.text)
        work.record(records, key, miss, picture, slip.picture.to_svg(), made)
        pupil = classes.find_pupil(records, key.pupil_id)
        if pupil and pupil.position in _STUCK:
            work.meet(records, key, question, Help(is_shown=True))
            return
        attempt = replace(attempt, number=2)
    work.record(records, key, attempt, picture, made=made and made + 0.5)


def go_on(room: Room) -> None:
    """Every few seconds the class does a little more, and does as the teacher has said."""
    records, group, now = room.records, room.group, time.time()
    here = [pupil for pupil in room.pupils if pupil.position not in (_AWAY, _ABSENT) and pupil.device]
    if not here or 0 <= now - here[0].seen < _BEAT_SECONDS:
        return
    chance = Chance(seed_from(None))
    with records.writing():
        for pupil in here:
            steps = len(room.steps_of(pupil.page))
            step = min(
                group.hold_in(pupil.page) or (pupil.at_step if pupil.at_page == pupil.page else _PRACTISE), steps
            )
            records.update("pupils", pupil.id, seen=now, tapped=now, at_page=pupil.page, at_step=step)
        if group.is_paused or len(room.entries) > _MAX_ATTEMPTS:
            return
        _practise(room, chance.pick(here), chance)
        for table in tables.tables(records, group.id):
            _move(records, table)


def _practise(room: Room, pupil: Pupil, chance: Chance) -> None:
    lesson = room.course.pages.get(pupil.page)
    skills = [skill for skill in lesson.skills if skill in exercises.skills()] if lesson else []
    if skills and (pupil.at_page, pupil.at_step) == (pupil.page, _PRACTISE):
        exercise = _question(chance.pick(skills), pupil.level or 1, chance.between(0, 9))
        is_right = chance.between(1, 100) <= (25 if pupil.position in _STUCK else 80)
        _answer(
            room.records, ScreenKey(pupil.id, pupil.page, _PRACTISE, _PRACTISE), exercise, chance, is_right=is_right
        )


def _move(records: Records, table: tables.Table) -> None:
    game = table.opened()
    if game.is_over:
        tables.note_all_checked(records, table)
        return
    if game.phase == "roll":
        game.roll()
    else:
        game.play(game.decision_of(game.bots()["medium"]).move)
    records.update("tables", table.id, saved=game.to_json())
