"""Computer seats through whole matches, and their bets in Under and Over Seven."""

import random
from collections import Counter

import pytest

from controller.games.under_over import strategy as under_over
from controller.games.under_over.rules import OVER, SEVEN, UNDER, UnderOver
from controller.rules import referee
from controller.rules.match import PlayedBy
from controller.rules.referee import Choose, Roll
from tests.conftest import IN_CI
from tests.controller.solver.test_strategy import STRATEGIES, opened


def betting(chips, in_round):
    match = opened(UnderOver(), len(chips))._replace(round=in_round)
    for seat, held in enumerate(chips):
        match = match.with_seat(seat, chips=held)
    return match


def test_a_bettor_stakes_what_the_standings_call_for():
    assert under_over.best(betting((15, 9), in_round=9)).choice[1] == 1
    assert under_over.best(betting((9, 12), in_round=9)).choice[1] == 2
    assert under_over.best(betting((9, 15), in_round=10))[:2] == ((SEVEN, 3), None)
    assert under_over.best(betting((2, 15), in_round=10)).choice == (SEVEN, 2)


@pytest.mark.parametrize(("leaders", "reply"), [(UNDER, OVER), (OVER, UNDER)])
def test_a_bettor_who_is_behind_bets_against_the_leader(leaders, reply):
    match = referee.play(betting((11, 10), in_round=10), Choose((leaders, 1)))
    assert under_over.best(referee.play(match, Roll())).choice == (reply, 2)


def choices(match, players, chance):
    """Play to the end, yielding (match, choice) at each choice and at last (match, None)."""
    while match.winner is None:
        if referee.choice(match) is not None:
            choice = players[referee.turn(match)](match)
            yield match, choice
            match = referee.play(match, Choose(choice))
        thrown = chance.choices(range(1, 7), k=referee.dice_due(match))
        match = referee.play(match, Roll(tuple(thrown)))
    yield match, None


def strengths(strategy):
    return [lambda match: strategy.best(match).choice, strategy.easy]


@pytest.mark.parametrize("seed", range(30 if IN_CI else 3))
@pytest.mark.parametrize("name", STRATEGIES)
def test_choices_are_legal_and_ignore_the_choice_so_far(name, seed):
    (game, strategy), chance = STRATEGIES[name], random.Random(seed)
    varied = [rule for rule in game.house_rules if rule.name != game.length_rule]
    rules = {rule.name: chance.choice(rule.values) for rule in varied}
    count = game.players[-1 - seed % len(game.players)]
    players = (strengths(strategy) * 3)[seed % 2 :] + strengths(strategy)
    for match, choice in choices(opened(game, count, **rules), players, chance):
        if choice is not None:
            chosen = referee.play(match, Choose(choice))
            assert referee.choice(chosen) == choice
            assert referee.dice_due(chosen) is not None
            meddled = referee.play(match, Choose(tuple(chance.randrange(2) for _ in choice)))
            assert players[referee.turn(match)](meddled) == choice


def test_the_sensible_bettor_varies_its_bets_and_beats_the_easy_one():
    chance, bets, wins = random.Random(7), set(), Counter()
    for _ in range(100):
        match = referee.new_match(UnderOver(), [PlayedBy.PERFECT, PlayedBy.EASY], {})
        *played, (ended, _) = choices(match, strengths(under_over.STRATEGY), chance)
        bets |= {bet for match, bet in played if referee.turn(match) == 0}
        wins[ended.winner] += 1
    assert {side for side, _ in bets} == {UNDER, SEVEN, OVER}
    assert {stake for _, stake in bets} == {1, 2, 3}
    assert wins[0] > 1.5 * wins[1]
