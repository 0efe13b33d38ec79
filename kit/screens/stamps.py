"""Numbers each view, so that a tap reaches the control that the child saw."""

from kit.screens.view import Action, Node

_HONOURED = 5


class Stamps:
    def __init__(self) -> None:
        self.latest = 0
        self.actions: list[Action] = []
        """Those of the latest view."""
        self._controls: dict[int, list[str]] = {}
        """By stamp, the names of the controls in each view that may still be tapped."""

    def issue(self, view: Node) -> list[object]:
        """Make `view` the latest, and return it as JSON data."""
        self.actions = []
        packed = view.packed(self.actions)
        self.latest += 1
        self._controls[self.latest] = view.controls()
        self._controls.pop(self.latest - _HONOURED, None)
        return packed

    def expire(self) -> None:
        """Refuse taps on all the views so far."""
        self._controls.clear()

    def action_now(self, stamp: int, action: int) -> int | None:
        """A tap may cross a view that only brings news. It counts if its control is still there."""
        if not 0 <= action < len(self._controls.get(stamp, ())):
            return None
        name, latest = self._controls[stamp][action], self._controls[self.latest]
        return action if stamp == self.latest else latest.index(name) if latest.count(name) == 1 else None
