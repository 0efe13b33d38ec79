"""How strong and how quick the computer players are, and how fair A-Mart is to each seat.

python benchmarks/bots.py [GAMES]
"""

import math
import os
import platform
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from kit.games import amart, marrakech
from kit.games.dice import draw_first

Game = amart.Game | marrakech.Game
Times = dict[str, list[float]]


def shares(game: Game, names: Sequence[str], times: Times) -> list[float]:
    """Each seat's share of the win. `times` gains the processor time of every turn, both decisions together."""
    spent = 0.0
    while not game.is_over:
        name, seat = names[game.current], game.current
        if game.phase == "roll":
            game.roll()
        else:
            started = time.process_time()
            decision = game.decision_of(game.bots()[name])
            spent += time.process_time() - started
            game.play(decision.move)
        if game.current != seat or game.is_over:
            times[name].append(1000 * spent)
            spent = 0
    return [(seat in game.winners) / len(game.winners) for seat in range(game.players)]


def rate(wins: Sequence[float]) -> str:
    """With its 95% interval."""
    return f"{100 * statistics.mean(wins):.1f}% ± {196 * statistics.stdev(wins) / math.sqrt(len(wins)):.1f}"


def strengths(title: str, deal: Callable[[int], Game], games: int) -> None:
    """Each seed is played twice, with the seats swapped. A shared win counts as no win."""
    times: Times = defaultdict(list)
    names = list(deal(0).bots())
    print(f"\n{title}: {games} two-player games for each pair")
    for weak, strong in combinations(names, 2):
        seatings = [(seed, seat) for seed in range(games // 2) for seat in (0, 1)]
        wins = [shares(deal(seed), (strong, weak, strong)[seat:], times)[seat] // 1 for seed, seat in seatings]
        print(f"  {strong} beats {weak}: {rate(wins)}")
    spent = sorted(times[names[-1]])
    print(
        f"  a turn of {names[-1]}, in ms of processor time: median {statistics.median(spent):.1f}, "
        f"99th percentile {spent[len(spent) * 99 // 100]:.1f}, longest {spent[-1]:.1f}"
    )


def fairness(games: int) -> None:
    """With seat 0 starting, and then for five players with the draw that a table makes."""
    print(f"\nA-Mart: each seat's share of the wins in {games} games between hard players")
    for level in ("beginner", "expert"):
        for players, is_drawn in ((2, False), (3, False), (4, False), (5, False), (5, True)):
            firsts = [draw_first(players, seed) if is_drawn else 0 for seed in range(games)]
            dealt = (amart.Game(players, level, seed, first=first) for seed, first in enumerate(firsts))
            results = [shares(game, ["hard"] * players, defaultdict(list)) for game in dealt]
            title = f"{level}, {players} players, {'drawn' if is_drawn else 'seat 0 starts'}"
            print(f"  {title}:", ", ".join(map(rate, zip(*results, strict=True))))


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    strengths("Marrakech", partial(marrakech.Game, 2), count)
    strengths("Expert A-Mart", partial(amart.Game, 2, "expert"), count)
    fairness(4 * count)
