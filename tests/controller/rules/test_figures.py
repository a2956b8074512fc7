"""Published and computed figures, by running every throw through the real rules."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from controller.catalog import GAMES
from controller.games.poker.rules import Kind, kind
from controller.rules.match import PlayedBy
from controller.rules.referee import Choose, Roll, new_match, play


def throws(dice):
    return list(product(range(1, 7), repeat=dice))


def after(game, *moves):
    match = new_match(GAMES[game], [PlayedBy.PERSON] * 2, {})
    for move in (Roll((6,)), Roll((1,)), *moves):
        match = play(match, move)
    return match


def test_poker_hands_in_one_throw():
    counts = Counter(kind(dice, {"straights": "on"}) for dice in throws(5))
    assert [counts[k] for k in reversed(Kind)] == [6, 150, 300, 240, 1200, 1800, 3600, 480]


@pytest.mark.parametrize("straights", ["on", "off"])
def test_there_are_252_poker_hands_and_no_two_are_equal(straights):
    assert len({GAMES["poker"].rank(dice, {"straights": straights}) for dice in throws(5)}) == 252


def test_surviving_an_aces_final():
    def survives(match):
        if match.round_winners or match.round_state.survived is None:
            return Fraction(bool(match.round_winners))
        # Throws that leave the same table need following only once.
        outcomes = {}
        for dice in throws(2):
            later = play(match, Roll(dice)).with_round_state(dice=())
            outcomes.setdefault(later.round_state, []).append(later)
        return sum(len(same) * survives(same[0]) for same in outcomes.values()) / 36

    assert survives(after("aces", Roll((1, 1)))) == Fraction(25, 36) ** 3


def test_beating_the_banker():
    banked = [after("high-dice", Roll(dice)) for dice in throws(2)]
    chips = [play(match, Roll(dice)).score(1) for match in banked for dice in throws(2)]
    assert Counter(chips) == {21: 575, 19: 1296 - 575}


@pytest.mark.parametrize("side", range(3))
def test_the_house_edge_on_each_bet(side):
    placed = after("under-over", Choose((side, 1)), Roll(), Roll())
    lost = sum(10 - play(placed, Roll(dice)).score(0) for dice in throws(2))
    assert Fraction(lost, 36) == Fraction(1, 6)
