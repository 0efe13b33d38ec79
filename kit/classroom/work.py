"""What a child has done: each attempt, the place on each screen, and rolls of the die."""

import time
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, fields
from enum import StrEnum

from kit.classroom.records import Records, new_id
from kit.pictures.svg import vetted

_MAX_UNPACKED = 5_000_000


class Kind(StrEnum):
    PRACTICE = "practice"
    TICKET = "ticket"
    GAME = "game"
    FIND = "find"
    """One of the right answers to a challenge."""


@dataclass(frozen=True)
class Attempt:
    kind: str
    answer: str
    verdict: str
    skill: str = ""
    level: int | None = None
    seed: str | None = None
    """Text, as a seed may have 64 bits. A question that came up in a game has the game's seed, and no level."""
    prompt: str = ""
    mistake: str | None = None
    reply: str = ""
    hints: int = 0
    """How many had been given before this answer."""
    number: int = 1
    """Which try this was."""
    solution: str = ""
    """Empty if there are many."""

    @property
    def is_right(self) -> bool:
        return self.verdict == "correct"


@dataclass(frozen=True, kw_only=True)
class Entry(Attempt):
    """An attempt as it is stored."""

    id: int
    pupil_id: int
    made: float
    page: str
    step: int


@dataclass(frozen=True)
class Spot:
    """One child's screen in one notebook."""

    pupil_id: int
    page: str
    step: int
    screen: int
    """Its number among the notebook's screens."""


_ENTRY = ", ".join(f"attempts.{field.name}" for field in fields(Entry))


def record(
    records: Records,
    spot: Spot,
    attempt: Attempt,
    picture: str = "",
    reply_picture: str = "",
    made: float | None = None,
) -> None:
    """`picture` is the question, or what the child built. The reply may draw their mistake on it."""
    where = {"pupil_id": spot.pupil_id, "page": spot.page, "step": spot.step}
    row = {"id": new_id(), "made": made or time.time(), **where, **asdict(attempt)}
    records.insert("attempts", **row, picture=_packed(picture), reply_picture=_packed(reply_picture))


def entries(records: Records, class_id: int, since: float = 0) -> list[Entry]:
    """The oldest first."""
    query = (
        f"SELECT {_ENTRY} FROM pupils JOIN attempts ON pupil_id = pupils.id"
        " WHERE class_id = ? AND made >= ? ORDER BY made"
    )
    return [Entry(**row) for row in records.rows(query, class_id, since)]


def count(records: Records, class_id: int) -> int:
    return int(
        records.value("SELECT count(*) FROM pupils JOIN attempts ON pupil_id = pupils.id WHERE class_id = ?", class_id)
    )


def picture_of(records: Records, entry: Entry, *, with_reply: bool = False) -> str:
    column = "coalesce(reply_picture, picture)" if with_reply else "picture"
    return _picture(records.value(f"SELECT {column} FROM attempts WHERE id = ?", entry.id))


def keep_place(
    records: Records, spot: Spot, edition: str, journal: str, *, is_done: bool, picture: str = "", remark: str = ""
) -> None:
    """A step that has been finished once stays finished, though the child goes again."""
    records.run(
        "INSERT INTO places VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (pupil_id, page, screen) DO UPDATE SET"
        " is_done = excluded.is_done OR (is_done AND edition = excluded.edition), step = excluded.step,"
        " edition = excluded.edition, remark = excluded.remark, journal = excluded.journal, picture = excluded.picture",
        *(
            spot.pupil_id,
            spot.page,
            spot.step,
            spot.screen,
            edition,
            is_done,
            remark,
            _packed(journal),
            _packed(picture),
        ),
    )


def place(records: Records, spot: Spot, edition: str) -> str:
    """Empty if the notebook, or the level, is not the one that it was kept for."""
    query = "SELECT journal FROM places WHERE pupil_id = ? AND page = ? AND screen = ? AND edition = ?"
    return _unpacked(records.value(query, spot.pupil_id, spot.page, spot.screen, edition))


def steps_begun(records: Records, class_id: int) -> dict[tuple[int, str, int], bool]:
    """Whether it is done, by pupil, page and step."""
    query = (
        "SELECT pupil_id, places.page, step, min(is_done) FROM pupils JOIN places ON pupil_id = id"
        " WHERE class_id = ? GROUP BY 1, 2, 3"
    )
    return {(pupil_id, page, step): bool(done) for pupil_id, page, step, done in records.rows(query, class_id)}


def last_screen(records: Records, pupil_id: int, page: str, step: int) -> tuple[str, str]:
    """The picture and the remark that the child's screen showed after their latest tap."""
    query = "SELECT picture, remark FROM places WHERE pupil_id = ? AND page = ? AND step = ? AND picture NOT NULL"
    return next(
        ((_picture(picture), remark) for picture, remark in records.rows(query, pupil_id, page, step)), ("", "")
    )


def add_rolls(records: Records, pupil_id: int, counts: Mapping[int, int]) -> None:
    for face, times in counts.items():
        records.run(
            "INSERT INTO rolls VALUES (?, ?, ?)"
            " ON CONFLICT (pupil_id, face) DO UPDATE SET count = count + excluded.count",
            *(pupil_id, face, times),
        )


def pooled_rolls(records: Records, class_id: int, faces: Iterable[int]) -> list[int]:
    query = "SELECT face, sum(count) FROM pupils JOIN rolls ON pupil_id = id WHERE class_id = ? GROUP BY face"
    counts = dict(records.rows(query, class_id))
    return [counts.get(face, 0) for face in faces]


def clear_rolls(records: Records, class_id: int) -> None:
    records.run("DELETE FROM rolls WHERE pupil_id IN (SELECT id FROM pupils WHERE class_id = ?)", class_id)


def _packed(text: str) -> bytes | None:
    return zlib.compress(text.encode()) if text else None


def _unpacked(packed: bytes | None) -> str:
    try:
        return zlib.decompressobj().decompress(packed or b"", _MAX_UNPACKED).decode()
    except (zlib.error, UnicodeError):
        return ""


def _picture(packed: bytes | None) -> str:
    # A backup may have come from anywhere, and a picture is the one thing that reaches a page as markup.
    return vetted(_unpacked(packed))
