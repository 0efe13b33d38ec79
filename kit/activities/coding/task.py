"""A task for a student's function: its cases from the smallest up, our own answer, and a picture of a case."""

import operator
import reprlib
from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from kit.activities.coding.report import Report, with_what_it_printed
from kit.games.marrakech.board import Board
from kit.games.students import Fault, call
from kit.locales import _
from kit.pictures.drawing.picture import Picture

Case = tuple[Any, ...]
"""The arguments of one call."""


@dataclass(frozen=True)
class Task:
    cases: Callable[[], Iterable[Case]]
    ours: Callable[..., Any]
    picture: Callable[..., Picture]
    """It takes a case's arguments."""
    agree: Callable[[Any, Any], bool] = operator.eq
    """It takes their answer and ours."""

    def report(self, function: Any) -> Report:
        cases = list(self.cases())
        faults = (self._fault(function, case) for case in cases)
        text = _("Well done! Your function is right in all {count} cases.")
        return next(filter(None, faults), None) or Report(True, text.format(count=len(cases)))

    @with_what_it_printed
    def _fault(self, function: Any, case: Case) -> Report | None:
        ours = self.ours(*case)
        try:
            # It may change the list that it is given.
            theirs = call(function, *deepcopy(case))
            if self._agrees(theirs, ours):
                return None
            text = _("It should return {ours}, but it returns {theirs}.")
            trouble = text.format(ours=_written(ours), theirs=_written(theirs))
            if theirs is None:
                trouble += " " + _("Did you forget to return it?")
        except Fault as fault:
            trouble = str(fault)
        calling = f"{getattr(function, '__name__', 'f')}({', '.join(map(_written, case))})"
        return Report(False, f"{calling}: {trouble}" if callable(function) else trouble, self.picture(*case))

    def _agrees(self, theirs: Any, ours: Any) -> bool:
        """An answer of quite another kind is simply wrong."""
        try:
            return bool(self.agree(theirs, ours))
        except (TypeError, ValueError, AttributeError):
            return False


_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxset = _SHORT.maxtuple = _SHORT.maxdict = 14
_SHORT.maxother = 60


def _written(value: object) -> str:
    return "board" if isinstance(value, Board) else _SHORT.repr(value)


def same_squares(theirs: Any, ours: Any) -> bool:
    """In any order, and in a list or a set, but each only once."""
    return not isinstance(theirs, str) and sorted(theirs) == sorted(ours)
