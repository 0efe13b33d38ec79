"""Chance: the faces of Assam's die, and the fine to expect."""
