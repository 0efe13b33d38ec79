"""The rules of both games, with no drawing and no widgets."""

from kit.games.errors import IllegalMove, MalformedInput

__all__ = ["IllegalMove", "MalformedInput"]
