"""How long a hint or a computer's decision takes with six players, and the memory it needs.

The positions come from seeded six-player matches between perfect seats, under every mix of house
rules. Each is timed twice in CPU time, with the garbage collector on. "Cold" first empties
every cache of the solver, so it is the first hint after switching on, less the imports
and with the table file in the system's page cache. "Later" keeps the fixed lists of holds, which
are all that outlives a decision.
"""

import gc
import random
import time
import tracemalloc
from itertools import cycle, islice, product
from statistics import median, quantiles

from controller.games.midnight import strategy as midnight
from controller.games.poker import strategy as poker
from controller.solver import holds
from tests.bench.figure import Figure
from tests.controller.solver.test_strategy import STRATEGIES, opened
from tests.controller.solver.test_strategy_matches import choices

DECISIONS = 600
GAMES = (("Poker Dice", "poker", 5), ("Midnight", "midnight", 25))  # with the budget in ms


def forget():
    for module in (holds, poker, midnight):
        for member in vars(module).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()


def positions(game, strategy):
    chance, players = random.Random(1), [lambda match: strategy.best(match).choice] * 6
    for pace, straights in cycle(product(("on", "off"), repeat=2)):
        start = opened(game, 6, pace=pace, straights=straights)
        for match, choice in choices(start, players, chance):
            if choice is not None and len(match.order) == 6:
                yield match


def milliseconds(strategy, match, cold):
    if cold:
        forget()
    start = time.thread_time()
    strategy.best(match)
    return (time.thread_time() - start) * 1000


def kilobytes(strategy, matches):
    """What the first decision leaves allocated, what all of them leave, and the peak."""
    forget()
    tracemalloc.start()
    left = []
    for some in (matches[:1], matches[1:]):
        for match in some:
            strategy.best(match)
        gc.collect()
        left.append(tracemalloc.get_traced_memory()[0] / 1000)
    peak = tracemalloc.get_traced_memory()[1] / 1000
    tracemalloc.stop()
    return *left, peak


def measure():
    for title, name, budget in GAMES:
        game, strategy = STRATEGIES[name]
        matches = list(islice(positions(game, strategy), DECISIONS))
        for label, cold in (("cold", True), ("later", False)):
            times = [milliseconds(strategy, match, cold) for match in matches]
            first = [
                t for t, match in zip(times, matches, strict=True) if match.round_state.throws == 1
            ]
            detail = (
                f"{len(times)} decisions: median {median(times):.2f} ms, "
                f"first throws' median {median(first):.2f} ms, slowest {max(times):.2f} ms"
            )
            slow = quantiles(times, n=100)[-1]
            row = f"{title} hint, {label}, 99th percentile"
            yield Figure(row, slow, "ms", detail, at_most=budget, headline=cold)
        after_one, after_all, peak = kilobytes(strategy, matches[:30])
        detail = f"kept after 1 decision {after_one:.0f} kB, after 30 {after_all:.0f} kB"
        yield Figure(f"{title} solver, peak memory", peak, "kB", detail, headline=False)
