"""Market Math: two board games and their maths, as Jupyter widgets."""

from difflib import get_close_matches
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kit.locales import set_language
    from kit.screens.amart import play_amart
    from kit.screens.controls.board import draw_board, edit_board
    from kit.screens.controls.filling import watch_fill
    from kit.screens.controls.hand import edit_hand
    from kit.screens.controls.stepping import step_through
    from kit.screens.marrakech import play_marrakech
    from kit.screens.questions.practice import ask, practice

__all__ = [
    "ask",
    "draw_board",
    "edit_board",
    "edit_hand",
    "play_amart",
    "play_marrakech",
    "practice",
    "set_language",
    "step_through",
    "watch_fill",
]

# Loaded on first use, so that the rules and the server don't wait for ipywidgets and SymPy.
_HOMES = {
    "ask": "screens.questions.practice",
    "draw_board": "screens.controls.board",
    "edit_board": "screens.controls.board",
    "edit_hand": "screens.controls.hand",
    "play_amart": "screens.amart",
    "play_marrakech": "screens.marrakech",
    "practice": "screens.questions.practice",
    "set_language": "locales",
    "step_through": "screens.controls.stepping",
    "watch_fill": "screens.controls.filling",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        guesses = "".join(f". Did you mean {close!r}?" for close in get_close_matches(name, _HOMES, n=1))
        raise AttributeError(f"module 'kit' has no attribute {name!r}{guesses}")
    return getattr(import_module(f"kit.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
