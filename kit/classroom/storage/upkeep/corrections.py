"""Puts the records right: strikes out work, or moves it to the child who did it."""

from collections.abc import Collection

from kit.classroom.storage import classes, work
from kit.classroom.storage.records import Records, new_id
from kit.games.errors import IllegalMove
from kit.locales import _

_COPIED = "pupil_id, made, sequence, page, step, kind, skill, level, seed, prompt, solution, is_struck, picture"


def strike(records: Records, pupil_id: int, question_ids: Collection[int], *, is_struck: bool = True) -> None:
    """What is struck out counts nowhere, but can be put back."""
    with records.writing():
        for question_id in question_ids:
            records.run(
                "UPDATE questions SET is_struck = ? WHERE id = ? AND pupil_id = ?", is_struck, question_id, pupil_id
            )
        work.revise(records, pupil_id)


def move(records: Records, pupil_id: int, question_ids: Collection[int], to: int) -> None:
    """A step whose questions have all gone takes its place with it, or it would still show as finished."""
    with records.writing():
        if not classes.find_pupil(records, to):
            raise IllegalMove(_("That child is no longer in the class."))
        own = records.rows("SELECT id, page, step FROM questions WHERE pupil_id = ?", pupil_id)
        steps = {question_id: (page, step) for question_id, page, step in own if question_id in question_ids}
        _hand_on(records, pupil_id, steps, to)
        where = "WHERE pupil_id = ? AND page = ? AND step = ?"
        for page, step in set(steps.values()):
            if not records.rows(f"SELECT 1 FROM questions {where} AND NOT ({work.UNTOUCHED})", pupil_id, page, step):
                records.run(f"UPDATE OR IGNORE places SET pupil_id = ? {where}", to, pupil_id, page, step)
                for table in ("places", "questions"):
                    records.run(f"DELETE FROM {table} {where}", pupil_id, page, step)


def count_in(records: Records, pupil_id: int, sitting: int) -> int:
    """How many questions were worked on under a child's name in one sitting."""
    query = (
        "SELECT count(*) FROM questions WHERE pupil_id = ? AND ? IN (sitting, former_sitting)"
        f" AND NOT ({work.UNTOUCHED})"
    )
    return int(records.value(query, pupil_id, sitting))


def take_back(records: Records, pupil_id: int, sitting: int, to: int | None) -> None:
    """Undo a sitting under the wrong name. Its work goes `to` the right child, or is struck out until one is known."""
    with records.writing():
        _split_shared_questions(records, pupil_id, sitting)
        _put_places_back(records, pupil_id, sitting, to)
        where = "WHERE pupil_id = ? AND sitting = ?"
        records.run(f"DELETE FROM questions {where} AND {work.UNTOUCHED}", pupil_id, sitting)
        question_ids = [row[0] for row in records.rows(f"SELECT id FROM questions {where}", pupil_id, sitting)]
        if to is None:
            strike(records, pupil_id, question_ids)
        else:
            _hand_on(records, pupil_id, question_ids, to)


def _hand_on(records: Records, pupil_id: int, question_ids: Collection[int], to: int) -> None:
    for question_id in question_ids:
        records.update("questions", question_id, pupil_id=to, is_struck=False)
        records.run("UPDATE attempts SET pupil_id = ? WHERE question_id = ?", to, question_id)
    work.revise(records, pupil_id, to)


def _split_shared_questions(records: Records, pupil_id: int, sitting: int) -> None:
    """One child may have gone on with a question that the other began. Each keeps their own hints and tries."""
    query = (
        "SELECT id, sitting FROM questions"
        " WHERE pupil_id = ? AND former_sitting NOT NULL AND ? IN (sitting, former_sitting)"
    )
    for question_id, latest in records.rows(query, pupil_id, sitting):
        records.run(
            f"INSERT INTO questions (id, sitting, hints, offered, {_COPIED})"
            f" SELECT ?, former_sitting, former_hints, former_offered, {_COPIED} FROM questions WHERE id = ?",
            *(former_id := new_id(), question_id),
        )
        records.run(
            "UPDATE questions SET hints = hints - former_hints, offered = offered - former_offered,"
            " former_sitting = NULL, former_hints = 0, former_offered = 0 WHERE id = ?",
            question_id,
        )
        records.run(
            "UPDATE attempts SET question_id = ? WHERE question_id = ? AND sitting != ?", former_id, question_id, latest
        )


def _put_places_back(records: Records, pupil_id: int, sitting: int, to: int | None) -> None:
    """Each screen is as the name's owner left it. One that the other child began goes along with their work."""
    touched = "pupil_id = ?1 AND sitting = ?2"
    formerly = "SELECT page, screen FROM former_places WHERE pupil_id = ?1"
    pages = f"SELECT page FROM places WHERE {touched}"
    if to is not None:
        records.run(
            f"INSERT OR IGNORE INTO stops SELECT ?3, page, step FROM stops WHERE pupil_id = ?1 AND page IN ({pages})",
            *(pupil_id, sitting, to),
        )
    records.run(f"DELETE FROM stops WHERE pupil_id = ?1 AND page IN ({pages})", pupil_id, sitting)
    if to is not None:
        records.run(
            f"UPDATE OR IGNORE places SET pupil_id = ?3 WHERE {touched} AND (page, screen) NOT IN ({formerly})",
            *(pupil_id, sitting, to),
        )
    records.run(f"DELETE FROM places WHERE {touched}", pupil_id, sitting)
    records.run("INSERT OR IGNORE INTO places SELECT * FROM former_places WHERE pupil_id = ?", pupil_id)
