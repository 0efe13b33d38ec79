"""Seeded questions, and the reading and marking of answers."""

from kit.exercises.bank import make, skills
from kit.exercises.reading import UnreadableAnswer, read_answer

__all__ = ["UnreadableAnswer", "make", "read_answer", "skills"]
