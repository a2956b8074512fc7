"""Farkle's turns, its last round, and taking a bank back."""

import pytest

from controller.games.farkle.rules import FARKLE
from controller.rules import referee
from controller.rules.match import Phase
from controller.rules.referee import TakeBack
from tests.support.banking import after, dice, may_bank, position

FARKLED = "223346"


def report(match, *fields):
    return tuple(FARKLE.report(match)[field] for field in fields)


def test_a_die_must_be_kept_before_throwing_or_banking():
    match = after(position(FARKLE), "123446")
    assert referee.dice_due(match) is None and not may_bank(match)
    assert report(match, "thrown", "turn_points") == (dice("123446"), 0)
    match = after(match, "k1")
    assert referee.dice_due(match) == 5 and may_bank(match)


@pytest.mark.parametrize("keep", ["k2", "k12", "k11", "k44"])
def test_only_dice_that_are_there_and_score_can_be_kept(keep):
    match = after(position(FARKLE), "123446 k1")
    assert after(match, keep) == match


def test_kept_dice_stay_in_their_places_and_never_join_a_later_set():
    match = after(position(FARKLE), "213146 k11 1234 k1")
    assert match.last_throw.dice == dice("112134")
    assert report(match, "thrown", "turn_points") == (dice("1234"), 300)
    assert report(after(position(FARKLE), "553246 k55 5234 k5"), "turn_points") == (150,)


def test_banking_adds_the_turn_and_passes_the_dice():
    match = after(position(FARKLE), "155234 k15 6662 k666 bank")
    assert report(match, "totals", "turn_points", "thrown") == ([750, 0], 0, None)
    assert (referee.turn(match), referee.dice_due(match)) == (1, 6)


def test_a_farkle_loses_the_turn():
    match = after(position(FARKLE, (400, 0)), "123446 k1 22334")
    assert report(match, "totals", "turn_points", "thrown") == ([400, 0], 0, None)
    assert match.round_state.ended == (0, 100, False) and referee.turn(match) == 1
    assert report(after(match, "523446"), "turn_points", "thrown") == (0, dice("523446"))


def test_six_dice_kept_are_all_thrown_again():
    match = after(position(FARKLE), "222346 k222 155 k155")
    assert referee.dice_due(match) == 6 and may_bank(match)
    assert report(after(match, "123446 k1"), "turn_points", "thrown") == (500, dice("123446"))


def test_the_opening_rule_holds_only_until_a_player_has_points():
    match = after(position(FARKLE, opening="on"), "444523 k4445")
    assert not may_bank(match) and not any(banks for banks, *_ in FARKLE.choices(match))
    assert may_bank(after(match, "52 k5"))
    assert may_bank(after(position(FARKLE, (500, 0), opening="on"), "523446 k5"))


def test_everyone_else_has_one_last_turn_and_the_highest_total_wins():
    match = after(position(FARKLE, (0, 1900, 1900), target=2000), f"{FARKLED} 123446 k1 bank")
    match = after(match, "666234 k666 bank")
    assert (match.winner, referee.turn(match)) == (None, 0)
    assert after(match, FARKLED).winner == 2


def test_level_leaders_throw_one_die_each():
    match = after(position(FARKLE, (1900, 1900), target=2000), "123446 k1 bank " * 2)
    assert (match.phase, match.winner) == (Phase.VERDICT, None)
    assert after(referee.play(match, referee.Roll()), "2 5").winner == 1


def test_taking_a_bank_back_cancels_the_last_round_and_the_best_turn():
    chosen = after(position(FARKLE, (1900, 0), target=2000), "123446 k1")
    banked = after(chosen, "bank")
    assert (banked.round_state.finisher, banked.round_state.best_turns) == (0, (100, 0))
    assert referee.play(banked, TakeBack()).round_state == chosen.round_state
    assert after(banked, "123446").take_back is None


def test_the_bank_that_ends_the_match_is_final():
    match = after(position(FARKLE, (1900, 0), target=2000), "123446 k1 bank " * 2)
    assert match.winner == 0 and match.take_back is None


def test_the_best_turn_is_the_most_banked_at_once():
    moves = f"666234 k666 bank {FARKLED} 123446 k1 bank 111111 k111111 {FARKLED}"
    assert after(position(FARKLE), moves).round_state.best_turns == (600, 0)
