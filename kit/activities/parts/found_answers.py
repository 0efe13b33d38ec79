"""What every challenge keeps: the different right answers found so far."""

from collections.abc import Hashable

from kit.exercises.exercise import Verdict
from kit.locales import _, ngettext
from kit.screens.activity import Page
from kit.screens.attempts import Attempt, Kind
from kit.screens.formulas import typeset
from kit.screens.layout import feedback
from kit.screens.view import Feedback, Node, el


class FoundAnswers:
    CHANGING = "_found._found", "_found._is_new"
    """What to keep of them, for an activity that holds them as `_found`."""

    def __init__(self, page: Page, possible: int | None = None) -> None:
        """`possible` is how many there are, if they can be counted."""
        self._page = page
        self._possible = possible
        self._found: dict[str, tuple[Node | str, ...]] = {}
        self._is_new = False

    def add(self, key: Hashable, *shown: Node | str) -> None:
        """Answers with equal keys count as one."""
        # As text, a key can go into a checkpoint. A set has no fixed order of its own.
        name = repr(sorted(key) if isinstance(key, frozenset) else key)
        self._is_new = name not in self._found
        self._found.setdefault(name, shown)
        if self._is_new:
            words = " ".join(part for part in shown if isinstance(part, str))
            self._page.attempts = [(Attempt(Kind.FIND, words, Verdict.CORRECT), None, None)]

    def remark(self, praise: str, again: str = "") -> Feedback:
        """What to say of the answer added last. `again` says why it is not a new one."""
        if len(self._found) == self._possible:
            return feedback(_("{praise} You have found every way!").format(praise=praise), "right")
        if self._is_new:
            return feedback(_("{praise} Can you find another way?").format(praise=praise), "right")
        return feedback(again or _("You found this way before. Try another."))

    @property
    def has_any(self) -> bool:
        return bool(self._found)

    def view(self) -> Node | None:
        count = len(self._found)
        title = ngettext("You found {count} way", "You found {count} ways", count).format(count=count)
        solutions = el(
            "ul",
            (
                el("li", (typeset(part) if isinstance(part, str) else part for part in solution))
                for solution in reversed(self._found.values())
            ),
        )
        return el(".found", el("b", title), solutions) if count else None
