"""Market Math: two board games and their maths, as Jupyter widgets."""

from difflib import get_close_matches
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kit.screens.amart import play_amart
    from kit.screens.marrakech import play_marrakech
    from kit.screens.questions.practice import ask, practice

__all__ = ["ask", "play_amart", "play_marrakech", "practice"]

# Loaded on first use, so that the rules and the server don't wait for ipywidgets and SymPy.
_HOMES = {
    "ask": "questions.practice",
    "play_amart": "amart",
    "play_marrakech": "marrakech",
    "practice": "questions.practice",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        guesses = "".join(f". Did you mean {close!r}?" for close in get_close_matches(name, _HOMES, n=1))
        raise AttributeError(f"module 'kit' has no attribute {name!r}{guesses}")
    return getattr(import_module(f"kit.screens.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
