"""Laying and lifting rugs, and counting the squares that show."""

from kit.activities.parts.found_answers import FoundAnswers
from kit.activities.parts.patches import thumbnail
from kit.activities.parts.rug_sandbox import RugSandbox
from kit.core.arguments import whole_number
from kit.games.marrakech.board import Board, Colour
from kit.games.marrakech.grid import Square
from kit.games.marrakech.patch import outline, patch_of
from kit.locales import _, ngettext
from kit.pictures.marrakech.market import Market
from kit.screens.host import Shown, show
from kit.screens.layout import feedback, say, table
from kit.screens.view import Scene

__all__ = ["laying_rugs", "show_exactly"]
_CORNER = Market(arcs=False, size=5)


def _tally(laid: int, showing: int) -> str:
    rugs = ngettext("{count} red rug", "{count} red rugs", laid).format(count=laid)
    text = ngettext("{rugs}: {count} red square shows.", "{rugs}: {count} red squares show.", showing)
    return text.format(rugs=rugs, count=showing)


class _LayingRugs(RugSandbox):
    changing = *RugSandbox.changing, "_colours"

    def __init__(self) -> None:
        super().__init__(_CORNER, Board())
        self._colours: list[Colour] = []

    def lay(self, first: Square, second: Square) -> None:
        self._colours[len(self.boards) - 1 :] = [self.colour]
        super().lay(first, second)

    def scene(self) -> Scene:
        red, laid = self.board.squares(Colour.RED), self._colours[: len(self.boards) - 1].count(Colour.RED)
        picture, spots = self.offer(self.market.counted(self.board, red, dim=False))
        colours = self.colours({Colour.RED: _("Red rug"), Colour.BLUE: _("Blue rug")})
        controls = colours, feedback(_tally(laid, len(red)) if laid else "")
        return table(picture, say(self.how_to_lay()), controls, self.tools(), over=spots)


class _ShowExactly(RugSandbox):
    changing = *RugSandbox.changing, *FoundAnswers.CHANGING

    def __init__(self, squares: int, rugs: int) -> None:
        super().__init__(_CORNER, Board(), whole_number(rugs, 2, 6, _("The number of rugs")))
        self._goal = whole_number(squares, rugs + 1, 2 * rugs, _("The number of squares"))
        self._found = FoundAnswers(self.page)

    def lay(self, first: Square, second: Square) -> None:
        super().lay(first, second)
        red = self.board.squares(Colour.RED)
        if self.all_laid and len(red) == self._goal:
            self._found.add(outline(patch_of(red)), thumbnail(patch_of(red)))

    def scene(self) -> Scene:
        red = self.board.squares(Colour.RED)
        tally = _tally(len(self.boards) - 1, len(red)) if red else ""
        remark = (
            self._found.remark(tally, _("You made that shape before, perhaps turned round."))
            if self.all_laid and len(red) == self._goal
            else feedback(tally)
        )
        sentence = (
            _("Can you show {goal} in a new shape?") if self._found.has_any else _("Can you show exactly {goal}?")
        )
        picture, spots = self.offer(self.market.counted(self.board, red, dim=False))
        said = sentence.format(goal=self._goal) if self.all_laid else self.how_to_lay()
        return table(
            picture, say(said), (remark, self.tools()), self._found.view(), over=spots, variant="crowded"
        ).done_if(self._found.has_any)


def laying_rugs(*, language: str | None = None) -> Shown:
    """A small board for red and blue rugs, which counts the red squares that show."""
    return show(_LayingRugs, language)


def show_exactly(squares: int = 7, rugs: int = 4, *, language: str | None = None) -> Shown:
    """A challenge: lay 2 to 6 `rugs` so that so many `squares` show, in as many shapes as you can."""
    return show(lambda: _ShowExactly(squares, rugs), language)
