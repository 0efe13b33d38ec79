"""A game's menu: its settings, its file, and starting again."""

from typing import TYPE_CHECKING, Any

from kit.games.saving import MAX_SIZE
from kit.locales import _
from kit.widgets.layout import say, sheet
from kit.widgets.view import Action, Node, Scene, button, el

if TYPE_CHECKING:
    from kit.widgets.board_game import BoardGame


def opener(action: Action, look: str = "") -> Node:
    """A button that asks for a file."""
    field = el("input", type="file", action=action, data_limit=MAX_SIZE, aria_label=_("Open a saved game"))
    return el(f"label.button.file.{look}", _("Open a saved game"), field)


class Menu:
    def __init__(self, table: "BoardGame[Any]") -> None:
        self._table = table
        self._is_asking = False

    def scene(self) -> Scene:
        table = self._table
        if self._is_asking:
            answers = button(_("No"), self._ask, "big", data_first=True), button(_("Yes"), table.leave, "big")
            return sheet(say(_("Stop this game?")), el(".row", answers))
        menu = el(
            ".menu",
            button(_("Back to the game"), table.close_aside, "main.big"),
            table.maths_settings(),
            table.settings.switch("real_die"),
            table.pace_switch(),
            el(".row", button(_("Save this game"), table.save), opener(table.open)),
            button(_("New game"), self._ask),
        )
        return sheet(say(_("The game is waiting.")), menu)

    def _ask(self) -> None:
        self._is_asking = not self._is_asking
