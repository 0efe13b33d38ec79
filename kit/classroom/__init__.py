"""Classes, pupils, attempts and shared tables, in SQLite."""

from kit.classroom.roster import read_roster

__all__ = ["read_roster"]
