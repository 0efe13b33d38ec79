"""Cards go into a basket, and each is a jump on the number line."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from kit.games.inputs import listed, whole_number
from kit.locales import _, ngettext
from kit.pictures import tokens
from kit.pictures.number_line import as_card, card_places, ruled_line, sum_text
from kit.pictures.picture import Picture
from kit.widgets.activity import Activity
from kit.widgets.layout import feedback, say, spot, table
from kit.widgets.screen import Screen
from kit.widgets.view import Node, Scene, art, button, el

__all__ = ["jumping_cards", "reach_exactly"]


class _Basket(Activity):
    def __init__(self, cards: Sequence[int]) -> None:
        super().__init__()
        self.hand = [whole_number(card, 1, 10, _("A card's number")) for card in listed(cards, 1, 10, _("The cards"))]
        self._places: list[int] = []

    @property
    def taken(self) -> list[int]:
        return [self.hand[place] for place in self._places]

    def picture(self, part: float = 1) -> Picture:
        return ruled_line(self.taken, (sum(self.hand) + 9) // 10 * 10, part=part)

    def scene(self) -> Scene:
        taken, picture = self.taken, self.picture()
        if len(taken) == len(self.hand):
            sentence = _("Tap a card again to take it back out.")
        else:
            sentence = _("Where will the next card land?") if taken else _("Tap a card to put it in the basket.")
        latest = f"{sum_text([sum(taken[:-1]), taken[-1]])} = {sum(taken)}" if taken else ""
        return table(
            picture, say(sentence), (self.cards(), feedback(latest)), self.emptier(), over=self.in_basket(picture)
        )

    def cards(self, *, more: bool = True) -> Node:
        return el(
            ".hand",
            (
                el(
                    "button.pick",
                    art(tokens.card(as_card(card)), *tokens.CARD_SIZE),
                    action=partial(self.tap, place) if more or place in self._places else None,
                    disabled=not more and place not in self._places,
                    type="button",
                    key=place,
                    aria_label=_("Card {number}").format(number=card),
                    aria_pressed=str(place in self._places).lower(),
                )
                for place, card in enumerate(self.hand)
            ),
        )

    def in_basket(self, picture: Picture) -> list[Node]:
        """A button over each card in the picture. A keyboard reaches the same cards in the hand."""
        centres, width = card_places(len(self._places))
        label = _("Take out {number}")
        return [
            spot(
                picture,
                centre,
                label.format(number=self.hand[place]),
                partial(self.tap, place),
                size=(width, 1.3 * width),
                tabindex=-1,
            )
            for place, centre in zip(self._places, centres, strict=True)
        ]

    def emptier(self, look: str = "") -> Node:
        return el(".row", button(_("Empty the basket"), self._places.clear if self._places else None, look))

    def tap(self, place: int) -> None:
        if place in self._places:
            self._places.remove(place)
        else:
            self._places.append(place)
            self.page.frames = [self.picture(step / 8) for step in range(1, 8)]


class _ExactBasket(_Basket):
    def __init__(self, goal: int, cards: Sequence[int]) -> None:
        super().__init__(cards)
        self._goal = whole_number(goal, 1, 100, _("The goal"))
        handfuls = (handful for size in range(len(self.hand) + 1) for handful in combinations(sorted(self.hand), size))
        self._ways = {handful for handful in handfuls if sum(handful) == self._goal}
        if not self._ways:
            raise ValueError(_("These cards can't make {goal}.").format(goal=goal))
        self._found: dict[tuple[int, ...], str] = {}
        self._is_new = False

    def picture(self, part: float = 1) -> Picture:
        return ruled_line(self.taken, self._goal + 10, self._goal, part)

    def scene(self) -> Scene:
        total, goal, picture = sum(self.taken), self._goal, self.picture()
        if len(self._found) == len(self._ways):
            remark = feedback(_("You have found every way!"), "right")
        elif total == goal and self._is_new:
            remark = feedback(_("Exactly {goal}! Can you find another way?").format(goal=goal), "right")
        elif total == goal:
            remark = feedback(_("You found these cards before. Try other cards."))
        elif total > goal:
            remark = feedback(_("{total} is too far. Tap a card to take it out.").format(total=total), "wrong")
        else:
            remark = feedback(_("You have {total} so far.").format(total=total) if total else "")
        count = ngettext("You found {count} way", "You found {count} ways", len(self._found))
        ways = el("ul", (el("li", f"{way} = {goal}") for way in reversed(self._found.values())))
        found = el(".found.done", el("b", count.format(count=len(self._found))), ways) if self._found else None
        sentence = say(_("Tap cards to land on {goal}.").format(goal=goal))
        controls = self.cards(more=total < goal), remark
        extras = self.emptier("main" * (total == goal)), found
        return table(picture, sentence, controls, extras, over=self.in_basket(picture))

    def tap(self, place: int) -> None:
        super().tap(place)
        way = tuple(sorted(self.taken))
        self._is_new = way in self._ways and way not in self._found
        if self._is_new:
            self._found[way] = sum_text(self.taken)


def jumping_cards(cards: Sequence[int], *, language: str | None = None) -> Screen:
    """Up to ten cards of 1 to 10, to put in and take out freely."""
    return Screen(lambda: _Basket(cards), language)


def reach_exactly(goal: int, cards: Sequence[int] = range(1, 11), *, language: str | None = None) -> Screen:
    """A challenge: find as many sets of `cards` as you can that make `goal`."""
    return Screen(lambda: _ExactBasket(goal, cards), language)
