"""Brings the checkpoints of an earlier release up to date, so that a child's game outlives an update."""

from typing import Any

_SETTINGS = "maths", "each_card", "real_die", "waits"


def from_version_1(checkpoint: Any) -> Any:
    """Only the games' have changed."""
    if not isinstance(checkpoint, dict):
        return checkpoint
    new = dict(checkpoint)
    if "notes" in new:
        notes = dict(new["notes"])
        new["notes"] = [notes.get(seat, "") for seat in range(max(notes, default=-1) + 1)]
    if "rules" in new:
        new["options"] = [new.pop("level"), new.pop("rules"), {}]
    if table := new.pop("table", None):
        kinds = list(enumerate(table["players"]))
        names = {f"{seat} {'person' if kind == 'person' else 'computer'}": table["names"][seat] for seat, kind in kinds}
        new["seats"] = [new.pop("count"), names, kinds]
        new |= {"settings": {name: table[name] for name in _SETTINGS}, "position": {}, "pending": 0}
    return new
