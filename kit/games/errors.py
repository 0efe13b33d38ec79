"""The errors that a game raises."""

from kit.core.errors import MalformedInput

__all__ = ["IllegalMove", "MalformedInput"]


class IllegalMove(ValueError):
    """The rules don't allow this move now. The game is as it was."""
