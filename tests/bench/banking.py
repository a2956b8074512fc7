"""Farkle and Pig: decision times, presses for a keep, and perfect play against the exact figures.

All play is through the referee, with seeded dice and the default rules. The long runs remember
the perfect player's choice for each position, to save time, and must come within three standard
errors of the exact figure. Presses are the fewest that reach the perfect player's keep.

Decisions are those of whole matches between perfect seats, last turns included. Each is timed in
CPU time. All are cold: the one cache, of a throw's keeps, is emptied first. The table
files are in the system's page cache.
"""

import random
import time
from statistics import fmean, median, quantiles, stdev

from controller.games.farkle import strategy as farkle
from controller.games.farkle.buttons import presses_for
from controller.games.farkle.rules import FARKLE
from controller.games.farkle.scoring import keeps
from controller.games.pig import strategy as pig
from controller.games.pig.rules import PIG
from tests.bench.figure import Figure
from tests.support.banking import position, step, winner

TURNS = 100_000
MATCHES = 10_000
EASY_MATCHES = 400
DECISIONS = 5000


def measure():
    times = {"Farkle": decision_times(FARKLE, farkle), "Pig": decision_times(PIG, pig)}
    slowest = max(quantiles(each, n=100)[-1] for each in times.values())
    detail = "; ".join(f"{name}: median {median(each):.2f} ms" for name, each in times.items())
    yield Figure("Farkle or Pig hint, cold, 99th percentile", slowest, "ms", detail, at_most=2)
    yield from farkle_turns()
    yield pig_matches()
    for title, game, strategy in (("Farkle", FARKLE, farkle), ("Pig", PIG, pig)):
        name = f"{title}: easy play's wins against perfect play"
        share = 100 * easy_share(game, strategy)
        yield Figure(name, share, "%", f"{EASY_MATCHES} matches", at_most=45, headline=False)


def decision_times(game, strategy):
    def timed(match):
        keeps.cache_clear()
        start = time.thread_time()
        choice = strategy.best(match).choice
        times.append((time.thread_time() - start) * 1000)
        return choice

    chance, times = random.Random(1), []
    while len(times) < DECISIONS:
        winner(position(game, (0,) * 6), [timed] * 6, chance)
    return times


def farkle_turns():
    def perfect(match):
        state = match.round_state
        key = tuple(sorted(state.thrown)), state.points
        if key not in known:
            choice = farkle.best(match).choice
            known[key] = choice, len(presses_for(state.thrown, (), choice[1:], "full"))
        presses.append(known[key][1])
        return known[key][0]

    chance, start, known, presses, results = random.Random(1), position(FARKLE), {}, [], []
    for _ in range(TURNS):
        match = start
        while match.round_state.ended is None:
            match = step(match, perfect, chance)
        results.append(match.score(0))
    exact = farkle.MEANS["full", 50].row(0)[-1]
    yield beside_exact(f"Farkle: mean of {TURNS:,} perfect turns", results, exact, "points")
    detail = f"{len(presses):,} keeps; at most {max(presses)}"
    name = "Farkle: presses for a perfect keep"
    yield Figure(name, fmean(presses), "presses", detail, at_most=1.6, headline=False)


def pig_matches():
    def perfect(match):
        state = match.round_state
        key = state.totals[state.turn], state.totals[1 - state.turn], sum(state.faces)
        if key not in known:
            known[key] = pig.best(match).choice
        return known[key]

    chance, start, known = random.Random(1), position(PIG), {}
    wins = [100 * (winner(start, [perfect] * 2, chance) == 0) for _ in range(MATCHES)]
    name = f"Pig: first player's wins in {MATCHES:,} perfect matches"
    return beside_exact(name, wins, 100 * pig.best(start).odds, "%")


def easy_share(game, strategy):
    """Easy play starts every other match."""
    chance, wins = random.Random(1), 0
    for number in range(EASY_MATCHES):
        players = [lambda match: strategy.best(match).choice] * 2
        players[number % 2] = strategy.easy
        wins += winner(position(game), players, chance) == number % 2
    return wins / EASY_MATCHES


def beside_exact(name, samples, exact, unit):
    mean, error = fmean(samples), stdev(samples) / len(samples) ** 0.5
    limits = {"at_least": exact - 3 * error, "at_most": exact + 3 * error}
    return Figure(f"{name} (exact: {exact:.2f})", mean, unit, f"{mean:.2f} ± {error:.2f}", **limits)
