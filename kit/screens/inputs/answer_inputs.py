"""The controls for each way to answer. A pad turns taps into the text that an exercise marks."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from kit.exercises.answers import kinds
from kit.exercises.answers.reading import UNKNOWN
from kit.games.marrakech.grid import Place, Square
from kit.games.marrakech.patch import patch_of
from kit.locales import _
from kit.pictures.amart.counter import in_order
from kit.pictures.drawing.picture import Picture
from kit.pictures.marrakech.coins import on_the_tray
from kit.pictures.maths import plot
from kit.pictures.maths.ten_frames import ten_frames
from kit.screens.activity import Page
from kit.screens.inputs.piece_buttons import Paying, Picked, hand
from kit.screens.inputs.rug_laying import RugLaying
from kit.screens.layout import answer_box, spot
from kit.screens.view import Action, Content, Node, art, button, el

Check = Callable[[str], None]
_MAX_GROUPS = 6
_FIELDS = count()
"""The page empties a field when its key changes."""


class AnswerInput(ABC):
    def __init__(self, page: Page, check: Check) -> None:
        self.page = page
        self.check = check
        self.has_changed = False
        """Whether the answer has changed since the latest remark, whose picture then gives way to it."""

    @abstractmethod
    def controls(self) -> Content: ...

    def offer(self, picture: Picture) -> tuple[Picture, list[Node]]:
        """`picture` with the answer so far, and the buttons over it."""
        return picture, []

    def drawing(self, question: Picture) -> Picture:
        """What to show when no remark has a picture for now."""
        return question

    def frozen(self, picture: Picture) -> tuple[Picture, list[Node]]:
        """As `offer`, once the answer can't be changed any more."""
        return self.offer(picture)[0], []

    def missed(self) -> None:  # noqa: B027
        """The answer was wrong. What was built stays, to be mended."""

    def finish(self, text: str, undo: Node | None = None) -> Node:
        return el(".row", undo, button(_("Check"), partial(self.check, text), "main", data_first=False))


class _Typing(AnswerInput):
    def __init__(self, page: Page, check: Check, signs: str) -> None:
        super().__init__(page, check)
        self._signs = signs
        self._field = next(_FIELDS)

    def controls(self) -> Content:
        return answer_box(_("Your answer"), _("Check"), self._send, key=str(self._field), signs=self._signs)

    def _send(self) -> None:
        self.check(self.page.typed.get("answer", ""))

    def missed(self) -> None:
        # A number is typed afresh, but a long calculation is mended.
        if "(" not in self._signs:
            self._field = next(_FIELDS)


class _Choosing(AnswerInput):
    def __init__(self, page: Page, check: Check, kind: kinds.Choice) -> None:
        super().__init__(page, check)
        self._kind = kind

    def controls(self) -> Content:
        return el(
            ".row.options",
            (
                button(option.label, partial(self.check, option.label), "tile", art(option.art) if option.art else None)
                for option in self._kind.options
            ),
        )


class _Marking(AnswerInput):
    def __init__(self, page: Page, check: Check, kind: kinds.Squares) -> None:
        super().__init__(page, check)
        self._kind = kind
        self._marked: frozenset[Square] = frozenset()

    def controls(self) -> Content:
        how = _("Tap a square on the board.") if self._kind.one else _("Tap squares on the board.")
        return el("p.note", how), self.finish(self._kind.write(self._marked))

    def offer(self, picture: Picture) -> tuple[Picture, list[Node]]:
        market = self._kind.market
        return picture, [
            spot(
                picture,
                market.centre(square),
                square,
                partial(self._tap, square),
                variant="" if self._kind.painted else "ring",
                title=self._kind.about(square),
                data_stop=square == self._kind.star,
                data_sweep=None if self._kind.one else "brush",
                aria_pressed=str(square in self._marked).lower(),
            )
            for square in market.squares
        ]

    def frozen(self, picture: Picture) -> tuple[Picture, list[Node]]:
        # The rings are drawn by the buttons, not on the picture.
        rings = (it for it in self.offer(picture)[1] if it.attributes["aria-pressed"] == "true")
        return picture, [replace(it, action=None, attributes={**it.attributes, "disabled": True}) for it in rings]

    def drawing(self, question: Picture) -> Picture:
        cloth = plot.cloth(patch_of(self._marked)) if self._kind.painted else ()
        return replace(question, top=(*cloth, *question.top))

    def _tap(self, square: Square) -> None:
        self.has_changed = self._kind.painted
        self._marked = (self._marked & {square} if self._kind.one else self._marked) ^ {square}

    def missed(self) -> None:
        if self._kind.one:
            self._marked = frozenset()


class _Laying(AnswerInput):
    def __init__(self, page: Page, check: Check, kind: kinds.Rugs) -> None:
        super().__init__(page, check)
        self._kind = kind
        self._laid: tuple[Place, ...] = ()
        self._laying = RugLaying(kind.market, lambda first, second: self._set(*self._laid, (first, second)))

    def controls(self) -> Content:
        how = "" if len(self._laid) == self._kind.count else self._laying.how(self._kind.count - len(self._laid))
        lift: Action | None = partial(self._set, *self._laid[:-1]) if self._laid else None
        return (
            el("p.note", how or _("Now check.")),
            self.finish(self._kind.write(self._laid), button(_("Lift a rug"), lift)),
        )

    def offer(self, picture: Picture) -> tuple[Picture, list[Node]]:
        kind = self._kind
        board = kind.laid(self._laid)
        picture = replace(picture, pieces=kind.market.picture(board).pieces)
        if len(self._laid) == kind.count:
            return picture, []
        return self._laying.offer(picture, kind.colour, kind.places(board), anywhere=kind.assam is None, shaded=False)

    def _set(self, *laid: Place) -> None:
        self._laid, self.has_changed = laid, True
        self._laying.cancel()


class _Ordering(AnswerInput):
    def __init__(self, page: Page, check: Check, kind: kinds.Order) -> None:
        super().__init__(page, check)
        self._kind = kind
        self._row = Picked(kind.cards)

    def controls(self) -> Content:
        row, text = self._row, self._kind.write(tuple(self._row.faces))
        again = button(_("Start again"), self._clear if row.places else None)
        return (
            el("p.note", _("Tap the cards in your order.")),
            hand(self._kind.cards, self._tap, row.places),
            self.finish(text, again),
        )

    def drawing(self, question: Picture) -> Picture:
        return _in_place_of(question, in_order(self._row.faces, len(self._kind.cards)))

    def _tap(self, place: int) -> None:
        self._row.tap(place)
        self.has_changed = True

    def _clear(self) -> None:
        self._row.places, self.has_changed = [], True


class _Grouping(AnswerInput):
    def __init__(self, page: Page, check: Check, kind: kinds.Groups) -> None:
        super().__init__(page, check)
        self._kind = kind
        self._closed: list[tuple[int, ...]] = []
        self._open = Picked(kind.cards)

    @property
    def _open_group(self) -> tuple[int, ...]:
        return tuple(self._kind.cards[place] for place in self._open.places)

    def controls(self) -> Content:
        text = self._kind.write(tuple(filter(None, [*self._closed, self._open_group])))
        more = None if self._kind.size else button(_("Next ten"), self._close if self._open.places else None)
        tools = el(".row", button(_("Undo"), self._undo if text else None), more, self.finish(text).children)
        cards = hand(self._kind.cards, self._tap, self._open.places)
        return el("p.note", _("Tap cards that go together.")), cards, tools

    def drawing(self, question: Picture) -> Picture:
        return _in_place_of(question, ten_frames([], [*self._closed, self._open_group][:_MAX_GROUPS]))

    def _tap(self, place: int) -> None:
        self.has_changed = True
        if len(self._closed) < _MAX_GROUPS:
            self._open.tap(place)
        if len(self._open.places) == self._kind.size:
            self._close()

    def _close(self) -> None:
        self._closed.append(self._open_group)
        self._open.places.clear()

    def _undo(self) -> None:
        (self._open.places or self._closed).pop()
        self.has_changed = True


class _Paying(AnswerInput):
    def __init__(self, page: Page, check: Check, kind: kinds.Coins) -> None:
        super().__init__(page, check)
        self._kind = kind
        self._paying = Paying(kind.purse, self._changed)
        self._counted = False

    def _changed(self) -> None:
        self.has_changed, self._counted = True, False

    def missed(self) -> None:
        self._counted = True

    def controls(self) -> Content:
        return self._paying.buttons(), self.finish(self._kind.write(self._paying.paid))

    def offer(self, picture: Picture) -> tuple[Picture, list[Node]]:
        return on_the_tray(picture, self._paying.kept, self._paying.paid, counted=self._counted), self._paying.spots(
            picture
        )


def _in_place_of(question: Picture, answer: Picture) -> Picture:
    """The cards of the question are buttons already, but a screen reader is still told them with the picture."""
    return replace(answer, description=question.description).told(answer.description)


def pad_for(kind: kinds.AnswerKind[Any], page: Page, check: Check) -> AnswerInput:
    match kind:
        case kinds.Choice():
            return _Choosing(page, check, kind)
        case kinds.Squares():
            return _Marking(page, check, kind)
        case kinds.Rugs():
            return _Laying(page, check, kind)
        case kinds.Order():
            return _Ordering(page, check, kind)
        case kinds.Groups():
            return _Grouping(page, check, kind)
        case kinds.Coins():
            return _Paying(page, check, kind)
        case kinds.Expression():
            return _Typing(page, check, f"−+×(){kind.letters}")
        case kinds.Equation():
            return _Typing(page, check, f"−+×(){UNKNOWN}=")
    return _Typing(page, check, kind.signs if isinstance(kind, kinds.Number) else "−")
