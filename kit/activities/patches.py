"""Buttons over a plot, for the activities that paint or stretch a patch."""

from collections.abc import Callable, Iterable
from functools import partial

from kit.games.marrakech.patch import Cell
from kit.locales import _
from kit.pictures import plot
from kit.pictures.picture import Picture
from kit.widgets.layout import spot
from kit.widgets.view import Node


def cell_spots(picture: Picture, cells: Iterable[Cell], tap: Callable[[Cell], None], *, brush: bool) -> list[Node]:
    """A finger drawn over them is a `brush`, or else a handle. A keyboard moves a handle by other buttons."""
    return [
        spot(
            picture,
            plot.centre(cell),
            _("{across} across, {down} down").format(across=cell[0] + 1, down=cell[1] + 1),
            partial(tap, cell),
            data_sweep="brush" if brush else "handle",
            tabindex=None if brush else -1,
        )
        for cell in cells
    ]
