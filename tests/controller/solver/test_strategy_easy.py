"""The easy strength: what it holds, and how much of a round it gives away."""

from collections import Counter
from functools import cache
from itertools import compress

import pytest

from controller.games.midnight import strategy as midnight
from controller.games.midnight.rules import Midnight, score
from controller.games.poker import strategy as poker
from controller.games.poker.rules import Poker
from tests.conftest import IN_CI
from tests.controller.solver.test_strategy import (
    STRATEGIES,
    faces,
    midnight_at,
    opened,
    place,
    poker_at,
    shown,
    throws_of,
)

POKER = (Poker(), poker.TABLES["on", 3], cache(place))
MIDNIGHT = (Midnight(), midnight.TABLE, lambda hand: score(faces(hand)))


@pytest.mark.parametrize(
    ("hands", "dice", "hold"),
    [
        ("", "52536", "5.5.6"),
        ("", "52532", "52532"),
        ("66441", "52532", "525.2"),
        ("44123", "52536", "5.5.6"),
        ("44123 12346", "52536", "52536"),
        ("", "12463", "...6."),
    ],
)
def test_easy_poker_stands_early_and_keeps_a_spare_die(hands, dice, hold):
    match = poker_at(3, hands, dice)
    assert shown(match, poker.STRATEGY.easy(match)) == hold


@pytest.mark.parametrize(
    ("kept", "thrown", "hold"),
    [
        ("", "413621", "4136.."),
        ("", "665532", "66...."),
        ("66", "6653", "666..."),
        ("1466", "21", "14662."),
    ],
)
def test_easy_midnight_takes_its_qualifiers_and_leaves_dice_to_find_them(kept, thrown, hold):
    match = midnight_at(2, "", kept, thrown)
    assert shown(match, midnight.STRATEGY.easy(match)) == hold


def easy_hands(match):
    """The chance of each hand at the end of the easy player's turn, which is about to begin."""
    game, easy = match.game, STRATEGIES[match.game.name][1].easy
    hands, holding = Counter(), {"": 1.0}
    for throws in range(1, game.dice + 1):
        holding, before = Counter(), holding
        for held, chance in before.items():
            kept = tuple(die < len(held) for die in range(game.dice))
            for thrown, ways in throws_of(game.dice - len(held)).items():
                dice = held + thrown
                now = match.with_round_state(dice=faces(dice), held=kept, kept=kept, throws=throws)
                hold = sorted(dice if game.must_stand(now) else compress(dice, easy(now)))
                goes_to = hands if len(hold) == game.dice else holding
                goes_to["".join(hold)] += chance * ways / 6 ** len(thrown)
    return hands


def easy_share_opening(game, table, ladder):
    """The easy opener's share against one perfect player."""
    worth, hands = table.payoffs([], later=1), easy_hands(opened(game, 2))
    return sum(chance * worth[ladder(hand)] for hand, chance in hands.items()) / table.whole(1)


def easy_share_replying(game, table, ladder):
    """The easy player's share after one perfect opener."""
    openings, share = table.best_play(table.payoffs([], later=1)), 0
    for best, dice in {ladder(dice): dice for dice in throws_of(game.dice)}.items():
        hands = easy_hands(opened(game, 2).with_round_state(hands=(faces(dice),), opener_throws=3))
        for hand, chance in hands.items():
            won = 1 if ladder(hand) > best else 0.5 if ladder(hand) == best else 0
            share += openings[best] / table.ways * chance * won
    return share


def perfect_share_opening(game, table, ladder):
    worth = table.payoffs([], later=1)
    won = sum(ways * share for ways, share in zip(table.best_play(worth), worth, strict=True))
    return won / (table.ways * table.whole(1))


SHARES = [
    (POKER, perfect_share_opening, 46.3),
    (POKER, easy_share_opening, 27.0),
    (MIDNIGHT, perfect_share_opening, 46.0),
    (MIDNIGHT, easy_share_opening, 23.2),
]
if IN_CI:
    SHARES += [(POKER, easy_share_replying, 45.4), (MIDNIGHT, easy_share_replying, 28.2)]


@pytest.mark.parametrize(("game", "share", "percent"), SHARES)
def test_the_manual_gives_the_true_shares_against_perfect_play(game, share, percent):
    assert round(100 * share(*game), 1) == percent
