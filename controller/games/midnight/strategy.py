"""Midnight: the dice to keep for the largest share of the round, and an easy opponent."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from operator import mul
from pathlib import Path

from controller.games.midnight.rules import QUALIFIERS, Midnight, score
from controller.rules.holding import Hands, Held
from controller.rules.match import Dice, Match
from controller.solver.advice import Advice, Strategy
from controller.solver.holds import best_hold, holds_of, positions
from controller.solver.shares import ShareTable

DICE = Midnight.dice
SCORES = 25
WAYS = 6 ** (6 + 5 + 4 + 3 + 2 + 1)  # of the longest turn
FORBIDDEN = -1  # the value of keeping nothing

# All that matters of the kept dice is packed into one number, a "pile", because a decision looks
# up thousands: their total, a bit for each qualifier among them, and how many they are.
ONE, FOUR, DIE = 64, 128, 256


def best(match: Match[Hands]) -> Advice:
    state = match.round_state
    later = len(match.order) - len(state.hands) - 1
    values = _PileValues(TABLE.payoffs([score(hand) for hand in state.hands], later))
    kept, thrown = _kept_and_thrown(state)

    def value(hold: Dice) -> int:
        return values[sum(_pack(kept + hold))] if hold else FORBIDDEN

    hold = best_hold(thrown, value)
    return Advice(positions(state, kept + hold), value(hold) / (TABLE.whole(later) * WAYS))


def easy(match: Match[Hands]) -> Held:
    """Takes its 1 and 4, then settles for anything from 3 up, whatever there is to beat."""
    kept, thrown = _kept_and_thrown(match.round_state)
    hold = [face for face in QUALIFIERS if face in thrown and face not in kept]
    others = sorted((Counter(thrown) - Counter(hold)).elements(), reverse=True)
    missing = sum(face not in kept + thrown for face in QUALIFIERS)
    room = max(0, len(others) - 2 * missing)  # it leaves two dice to find each one that it lacks
    hold += [face for face in others[:room] if face >= 3]
    return positions(match.round_state, [*kept, *(hold or others[:1])])


def best_play(payoffs: Sequence[int]) -> list[int]:
    """In how many of the WAYS a turn played for these payoffs ends on each score."""
    values = _PileValues(payoffs)
    chances = Counter({0: WAYS})
    for left in range(DICE, 0, -1):
        steps, ways = _throw(left)
        for pile in [pile for pile in chances if pile // DIE == DICE - left]:
            each_way = chances.pop(pile) // 6**left
            holds = holds_of(left).best_holds(values.of_holds(pile))
            for hold, count in zip(holds, ways, strict=True):
                added, qualifiers = steps[hold - 1]
                chances[(pile + added) | qualifiers] += each_way * count
    ended = [0] * SCORES
    for pile, chance in chances.items():
        ended[_score(pile)] += chance
    return ended


class _PileValues(dict[int, int]):
    """What each pile is worth under best play, worked out when first asked for."""

    def __init__(self, payoffs: Sequence[int]) -> None:
        self._payoffs = payoffs

    def __missing__(self, pile: int) -> int:
        if left := DICE - pile // DIE:
            hand_values = holds_of(left).best_values(self.of_holds(pile))
            self[pile] = sum(map(mul, hand_values, _throw(left)[1])) // 6**left
        else:
            self[pile] = self._payoffs[_score(pile)] * WAYS
        return self[pile]

    def of_holds(self, pile: int) -> list[int]:
        steps, _ = _throw(DICE - pile // DIE)
        return [FORBIDDEN] + [self[(pile + added) | qualifiers] for added, qualifiers in steps]


@lru_cache(maxsize=DICE)
def _throw(dice: int) -> tuple[list[tuple[int, int]], list[int]]:
    """What each hold but the empty one adds to a pile, and the ways of throwing each hand."""
    holds = holds_of(dice)
    return [_pack(hold) for hold in holds.all[1:]], holds.first_throw(6**dice)


def _pack(dice: Dice) -> tuple[int, int]:
    """The part of a pile that adds up, and its qualifiers, which count once."""
    return len(dice) * DIE + sum(dice), ONE * (1 in dice) + FOUR * (4 in dice)


def _score(pile: int) -> int:
    return pile % ONE - sum(QUALIFIERS) if pile & ONE and pile & FOUR else 0


def _kept_and_thrown(state: Hands) -> tuple[Dice, Dice]:
    thrown = (not kept for kept in state.kept)
    return tuple(compress(state.dice, state.kept)), tuple(compress(state.dice, thrown))


TABLE = ShareTable(Path(__file__).with_name("data") / "midnight.bin", SCORES, WAYS, best_play)
STRATEGY = Strategy(best, easy, offers_hints=True)
