"""Works out Farkle's strategy tables for `make tables`.

In each, a row stands for a number of points, in steps of 50, and has six numbers: what it is worth
to throw one to six dice from there.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from math import fsum

from controller.games.farkle.rules import STEP
from controller.games.farkle.scoring import DICE, dice_left, keeps
from controller.solver.holds import holds_of

ALWAYS_BANK = 17_500  # best play banks from 16,800 at the latest, so `means` stops here
FURTHEST_BEHIND = 40_000  # best play no longer depends on the gap, so `chances` stops here

Options = frozenset[tuple[int, int]]  # the keeps of one throw, as (points, dice left to throw)


def means(scoring: str, least_to_bank: int) -> list[list[float]]:
    """The mean result of a turn that throws again, by the points that it has so far."""
    rows: dict[int, list[float]] = {}

    def worth(points: int, dice: int) -> float:
        if points >= ALWAYS_BANK:
            return points
        return max(rows[points][dice - 1], points if points >= least_to_bank else 0)

    for points in reversed(range(0, ALWAYS_BANK, STEP)):
        rows[points] = _row(scoring, points, worth)
    return [rows[points] for points in sorted(rows)]


def chances(scoring: str) -> list[list[float]]:
    """The chance of passing the leader, by the points that the turn still lacks for that."""
    rows: dict[int, list[float]] = {0: [1.0] * DICE}

    def worth(surplus: int, dice: int) -> float:
        return rows[max(0, -surplus)][dice - 1]

    for lacking in range(STEP, FURTHEST_BEHIND + STEP, STEP):
        rows[lacking] = _row(scoring, -lacking, worth)
    return list(rows.values())


def _row(scoring: str, start: int, worth: Callable[[int, int], float]) -> list[float]:
    """For one to six dice, the mean `worth(start + points, dice left)` of a throw's best keep."""
    return [
        fsum(
            ways * max(worth(start + points, left) for points, left in options)
            for options, ways in _scoring_throws(dice, scoring).items()
        )
        / 6**dice
        for dice in range(1, DICE + 1)
    ]


@cache
def _scoring_throws(dice: int, scoring: str) -> Counter[Options]:
    """In how many ways so many dice offer each set of options. Farkles are left out."""
    holds, throws = holds_of(dice), Counter[Options]()
    for faces, ways in zip(holds.hands, holds.first_throw(6**dice), strict=True):
        if legal := keeps(faces, scoring):
            throws[frozenset((legal[keep], dice_left(dice, len(keep))) for keep in legal)] += ways
    return throws
