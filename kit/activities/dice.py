"""Rolling Assam's die many times, and a board whose safest-looking way is the worst."""

from collections import Counter
from functools import partial

from kit.activities.bench import RugBench
from kit.activities.finds import Finds
from kit.games.chance import Chance, seed_from
from kit.games.marrakech.board import Colour
from kit.games.marrakech.game import DIE
from kit.games.marrakech.grid import Facing, Pose, Square
from kit.games.marrakech.risk import by_face, fines_by_way
from kit.locales import _
from kit.pictures.market import FULL_MARKET, way_name
from kit.pictures.odds import bars, odds
from kit.widgets.activity import Activity
from kit.widgets.layout import feedback, say, table
from kit.widgets.screen import Screen
from kit.widgets.view import Scene, button, el

__all__ = ["rolling", "trap_board"]
_MAX_ROLLS = 100_000
_ASSAM = Pose(Square("D4"), Facing.N)
_BOARD = """
    .  .  .  .  .  .  .
    .  .  .  .  .  .  .
    .  .  .  .  .  .  .
    .  b1 b1 .  .  .  y1
    .  .  b2 .  .  .  y1
    .  .  b2 .  .  .  .
    .  .  .  .  .  .  .
"""


class _Rolling(Activity):
    def __init__(self, seed: int | None) -> None:
        super().__init__()
        self._chance = Chance(seed_from(seed), "rolling")
        self._counts: Counter[int] = Counter()

    def scene(self) -> Scene:
        total = self._counts.total()
        rolls = (
            button(
                _("Roll {count}").format(count=count),
                partial(self._roll, count) if total + count <= _MAX_ROLLS else None,
                "tile",
                data_repeat=True,
            )
            for count in (10, 100, 1000)
        )
        remark = feedback(_("{count} rolls. Do your bars match the exact ones?").format(count=total) if total else "")
        again = el(".row", button(_("Start again"), self._counts.clear if total else None))
        picture = bars([self._counts[roll] for roll in sorted(set(DIE))])
        return table(picture, say(_("Which numbers will come up most?")), (el(".row.options", rolls), remark), again)

    def _roll(self, count: int) -> None:
        self._counts.update(self._chance.pick(DIE) for _roll in range(count))


class _Trap(RugBench):
    def __init__(self) -> None:
        super().__init__(FULL_MARKET, _BOARD, rugs=5)
        self.kept_clear = _ASSAM.square
        self._finds = Finds()

    @property
    def _fines(self) -> dict[Facing, list[int]]:
        return fines_by_way(self.board, _ASSAM, ())

    @property
    def _costs(self) -> dict[Facing, int]:
        return {way: sum(by_face(by_roll)) for way, by_roll in self._fines.items()}

    @property
    def _looks_safest(self) -> Facing | None:
        """The one way with the fewest stops on rugs."""
        bare = {way: by_roll.count(0) for way, by_roll in self._fines.items()}
        first, second, _third = sorted(bare, key=bare.__getitem__, reverse=True)
        return first if bare[first] > bare[second] else None

    @property
    def _is_trap(self) -> bool:
        costs, safest = self._costs, self._looks_safest
        return safest is not None and all(costs[safest] > cost for way, cost in costs.items() if way != safest)

    def lay(self, first: Square, second: Square) -> None:
        super().lay(first, second)
        if self._is_trap and (way := self._looks_safest):
            text = _("Going {way}: {mean}").format(way=way_name(way), mean=f"{self._costs[way]}/{len(DIE)}")
            self._finds.add(frozenset(self.board.squares(Colour.RED)), text)

    def scene(self) -> Scene:
        if not (way := self._looks_safest):
            remark = feedback(_("Too many stops are on rugs now. One way needs the most 0s."))
        elif self._is_trap:
            remark = self._finds.remark(_("Going {way} looks safest, but costs most!").format(way=way_name(way)))
        else:
            remark = feedback(
                _("Going {way} looks safest. Raise its sum, but cover just one stop.").format(way=way_name(way))
            )
        picture, spots = self.offer(odds(self.board, _ASSAM, self._fines, totals=list(self._costs.values())))
        sentence = _("Lift a rug to try another way.") if self.all_laid else self.how_to_lay()
        return table(picture, say(sentence), (remark, self.tools()), self._finds.view(), over=spots)


def rolling(*, seed: int | None = None, language: str | None = None) -> Screen:
    """Assam's die, to roll 10, 100 or 1,000 times beside its exact chances."""
    return Screen(lambda: _Rolling(seed), language)


def trap_board(*, language: str | None = None) -> Screen:
    """A challenge: lay rugs so that the way with the fewest stops on rugs has the largest fine to expect."""
    return Screen(_Trap, language)
