"""A made-up class of animals. Its questions are real, and chance decides how each is answered."""

from kit.classroom.desk.demo.history import afresh
from kit.classroom.desk.demo.live import go_on

__all__ = ["afresh", "go_on"]
