"""The rules of both games, with no drawing and no widgets."""

from kit.core.errors import MalformedInput
from kit.games.errors import IllegalMove

__all__ = ["IllegalMove", "MalformedInput"]
