"""The solver against a plain, slow enumeration in fractions that shares no code with it."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, compress, product
from typing import NamedTuple

import pytest

from controller.games.midnight import strategy as midnight
from controller.games.poker import strategy as poker
from tests.conftest import IN_CI
from tests.controller.solver.test_strategy import midnight_at, poker_at

LADDER = ["11111", "2111", "221", "311", "straight", "32", "41", "5"]


@cache
def throws_of(dice):
    seen = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=dice))
    return [(faces, Fraction(count, 6**dice)) for faces, count in seen.items()]


@cache
def subsets(dice):
    """Most dice first, then highest dice first, so that max() makes the documented tie-break."""
    found = {hold for size in range(len(dice) + 1) for hold in combinations(dice, size)}
    return sorted(found, key=lambda hold: (len(hold), hold[::-1]), reverse=True)


def joined(some, others):
    return tuple(sorted(some + others))


class Shares(NamedTuple):
    mine: Fraction
    holders: Fraction  # of each player who held the best hand before this turn


def average(outcomes):
    outcomes = list(outcomes)
    return Shares(
        sum(chance * shares.mine for chance, shares in outcomes if shares.mine),
        sum(chance * shares.holders for chance, shares in outcomes if shares.holders),
    )


def pick(options):
    return max(options, key=lambda option: option[1].mine)


class Turn(NamedTuple):
    game: str
    best: object  # the rank to beat
    tied: int  # how many have it; 0 for the opener
    later: int
    straights: bool = True
    pace: bool = False
    limit: int = 3


@cache
def rank(game, straights, dice):
    if game == "midnight":
        return sum(dice) - 5 if {1, 4} <= set(dice) else 0
    groups = sorted(((count, face) for face, count in Counter(dice).items()), reverse=True)
    run = straights and dice in ((1, 2, 3, 4, 5), (2, 3, 4, 5, 6))
    shape = "straight" if run else "".join(str(count) for count, _ in groups)
    return LADDER.index(shape), tuple(face for _, face in groups)


@cache
def holders_share(turn):
    """Of a player on the best hand, as `turn` is about to begin."""
    if turn.later < 0:
        return Fraction(1, turn.tied)
    return (poker_throw(turn, (), 0) if turn.game == "poker" else midnight_throw(turn, ())).holders


@cache
def stand(turn, dice, thrown=None):
    mine = rank(turn.game, turn.straights, dice)
    following = turn._replace(later=turn.later - 1)
    if turn.pace:
        following = following._replace(pace=False, limit=thrown)
    if not turn.tied or mine > turn.best:
        return Shares(holders_share(following._replace(best=mine, tied=1)), 0)
    if mine == turn.best:
        share = holders_share(following._replace(tied=turn.tied + 1))
        return Shares(share, share)
    return Shares(0, holders_share(following))


@cache
def poker_throw(turn, held, thrown):
    return average(
        (chance, poker_choice(turn, joined(held, faces), thrown + 1)[1])
        for faces, chance in throws_of(5 - len(held))
    )


@cache
def poker_choice(turn, dice, thrown):
    options = [(dice, stand(turn, dice, thrown))]
    if thrown < turn.limit:
        options += [(hold, poker_throw(turn, hold, thrown)) for hold in subsets(dice)[1:]]
    return pick(options)


@cache
def midnight_throw(turn, kept):
    if len(kept) == 6:
        return stand(turn, kept)
    outcomes = throws_of(6 - len(kept))
    return average((chance, midnight_choice(turn, kept, faces)[1]) for faces, chance in outcomes)


def midnight_choice(turn, kept, faces):
    piles = (joined(kept, hold) for hold in subsets(faces) if hold)
    return pick((pile, midnight_throw(turn, pile)) for pile in piles)


@pytest.fixture(autouse=True)
def forget_turns():
    yield
    for remembered in (stand, poker_throw, poker_choice, midnight_throw):
        remembered.cache_clear()


def turn_of(match):
    game, table, straights = (
        match.game.name,
        match.round_state,
        match.rules.get("straights") != "off",
    )
    ranks = [rank(game, straights, tuple(sorted(hand))) for hand in table.hands]
    best, pace = max(ranks, default=None), match.rules.get("pace") == "on"
    limit = table.opener_throws if pace and ranks else 3
    later = len(match.order) - len(ranks) - 1
    return Turn(game, best, ranks.count(best), later, straights, pace and not ranks, limit)


def assert_agrees(strategy, match, expected):
    hold, shares = expected
    advice = strategy.best(match)
    assert tuple(sorted(compress(match.round_state.dice, advice.choice))) == hold, match.round_state
    assert advice.odds == float(shares.mine), match.round_state  # to the last bit


def case(players, hands, **options):
    return pytest.param(players, hands, options, id=f"{players} players after [{hands}] {options}")


# The enumeration solves a turn for every hand that could lead, so high hands keep it quick.
POKER = [
    case(2, "66654"),
    case(3, "33322 22333"),
    case(2, "23456", straights="off"),
    case(3, "12345 54321", straights="off", pace="on", opener_throws=2),
    case(3, "55555"),
    case(6, "66666 12346 66666"),
    case(4, "66665", pace="on", opener_throws=2),
]
if IN_CI:
    POKER += [
        case(3, ""),
        case(2, "", pace="on"),
        case(2, "", pace="on", straights="off"),
        case(4, "44456", pace="on", opener_throws=2, straights="off"),
        case(4, "23456 65432"),
        case(6, "66661"),
    ]


@pytest.mark.parametrize(("players", "hands", "options"), POKER)
def test_poker_dice_agrees_on_every_hand_after_every_throw(players, hands, options):
    for throws in range(1, options.get("opener_throws", 3)):
        every_hand = [dice for dice, _ in throws_of(5)]
        for dice in every_hand if IN_CI else random.Random(throws).sample(every_hand, 40):
            match = poker_at(players, hands, "".join(map(str, dice)), throws=throws, **options)
            assert_agrees(poker.STRATEGY, match, poker_choice(turn_of(match), dice, throws))


MIDNIGHT = [
    case(2, "146655"),
    case(3, "222222 666661"),  # both scored nothing, so a third nothing still ties
    case(4, "146666 666641"),
    case(3, "146665"),
]
if IN_CI:
    MIDNIGHT += [case(3, ""), case(4, "222222 333333"), case(6, "146655 145566"), case(6, "146644")]


@pytest.mark.parametrize(("players", "hands", "options"), MIDNIGHT)
def test_midnight_agrees_at_every_stage_of_a_turn(players, hands, options):
    chance = random.Random(players)
    for count in [0, 1, 2, 3, 4] * (60 if IN_CI else 8):
        dice = chance.choices("1144662356" if count else "123456", k=6)
        match = midnight_at(players, hands, "".join(dice[:count]), "".join(dice[count:]))
        kept, faces = (tuple(sorted(map(int, part))) for part in (dice[:count], dice[count:]))
        assert_agrees(midnight.STRATEGY, match, midnight_choice(turn_of(match), kept, faces))
