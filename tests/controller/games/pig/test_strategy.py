"""Pig's perfect and easy players."""

import random
from statistics import fmean

import pytest

from controller.games.pig.rules import PIG
from controller.games.pig.strategy import best, easy
from controller.rules import referee
from tests.support.banking import after, position


def odds_of_first_seat(match):
    if match.winner is not None:
        return match.winner == 0
    odds = best(match).odds
    return odds if referee.turn(match) == 0 else 1 - odds


@pytest.mark.parametrize(("target", "known"), [(100, 0.5305927), (50, 0.5461508)])
def test_the_known_chance_of_the_first_player(target, known):
    advice = best(position(PIG, target=target))
    assert advice.odds == pytest.approx(known, abs=1e-7)
    assert advice.report["hint_bank"] is None


def test_the_odds_are_those_of_the_better_move_as_the_referee_plays_it():
    chance = random.Random(1)
    for _ in range(100):
        start = position(PIG, (chance.randrange(100), chance.randrange(100)))
        match = start.with_round_state(faces=(2,) * chance.randrange(1, 15))
        if match.score(0) + PIG.turn_points(match) < 100:
            throwing = fmean(odds_of_first_seat(after(match, face)) for face in "123456")
            banking = odds_of_first_seat(after(match, "bank"))
            assert best(match).odds == pytest.approx(max(throwing, banking), abs=1e-11)
            assert best(match).choice == (banking > throwing,)


def test_the_mean_turn_when_banking_at_twenty():
    means = {}

    def mean(match):
        points = PIG.turn_points(match)
        if referee.turn(match) == 1 or points >= 20:
            return points
        if points not in means:
            means[points] = fmean(mean(after(match, face)) for face in "123456")
        return means[points]

    assert mean(position(PIG)) == pytest.approx(8.141795, abs=1e-6)


def test_with_more_players_it_plays_against_the_leader_and_gives_no_odds():
    moves = "6 6 6 6"
    assert best(after(position(PIG, (0, 0, 0)), moves))[:2] == ((True,), None)
    assert best(after(position(PIG, (0, 0, 90)), moves))[:2] == ((False,), None)


def test_easy_play_banks_at_ten():
    assert easy(after(position(PIG), "4 5")) == (False,)
    assert easy(after(position(PIG), "4 6")) == (True,)
