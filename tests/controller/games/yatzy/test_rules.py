"""Turns and whole games through the referee, with the strategies and the coach."""

import random
from statistics import mean

import pytest

from controller.games.yatzy import coach, strategy
from controller.games.yatzy.outlook import POINT
from controller.games.yatzy.rules import (
    YATZY,
    EarnedBonus,
    picking,
    score_card_of,
    sheet_of,
    turns_of,
)
from controller.games.yatzy.scoring import AMERICAN, SCORE_CARDS
from controller.games.yatzy.turns import Turn
from controller.rules import referee
from controller.rules.match import Phase, PlayedBy
from controller.rules.referee import Choose, Roll, Sit, TakeBack
from tests.controller.games.yatzy.sheets import dice, perfect, played, solo

each_card = pytest.mark.parametrize("card", SCORE_CARDS)
ALL = Choose((True,) * 5)


def after(match, *moves):
    """Text is dice to throw, or a box to pick."""
    for move in moves:
        if isinstance(move, str):
            move = Roll(dice(move)) if move.isdigit() else Choose(picking(match, move))
        match = referee.play(match, move)
    return match


def holding(text):
    return Choose(tuple(mark == "x" for mark in text))


def test_standing_opens_the_score_card_and_closing_it_keeps_the_throws_and_holds():
    before = after(solo(), "52552", holding("x.xx."))
    card = after(before, ALL, Roll())
    assert card.round_state.score_card_is_open and not referee.gives_up_throws(card)
    assert referee.gives_up_throws(after(card, "full-house"))
    for moves in ([Roll()], ["fives", TakeBack()], ["fives", Roll(), TakeBack()]):
        assert after(card, *moves) == before._replace(moves=card.moves + len(moves))


def test_the_third_throw_opens_the_score_card_for_good():
    match = after(solo(), "52552", "12346", holding("x...."), "1122")
    assert match.round_state.score_card_is_open and match.round_state.throws_left == 0
    assert referee.dice_due(match) is None
    assert after(match, holding("x....")) == after(match, TakeBack()) == match
    assert not referee.gives_up_throws(after(match, "ones"))


def test_the_computer_holds_die_by_die_and_picks_a_category_at_once():
    match = after(solo(), "52552")
    assert YATZY.step_towards(match, holding("x.xx.").choice) == holding("x....").choice
    card = after(match, ALL, Roll())
    assert YATZY.step_towards(card, picking(card, "fives")) == picking(card, "fives")


def test_a_filled_category_cannot_be_picked():
    match = after(solo(), "52552", ALL, Roll(), "fives", Roll(), "55555", ALL, Roll())
    assert after(match, "fives") == match


def test_a_written_category_is_taken_back_until_the_next_throw():
    card = after(solo(), "12346", "12346", "52552")
    written = after(card, "fives", Roll())
    assert written.score(0) == 15
    assert after(written, TakeBack()).round_state == card.round_state
    assert after(written, "12345", TakeBack()).score(0) == 15


def test_the_coach_is_told_nothing_of_what_was_taken_back():
    match = after(solo(), "52552", ALL, Roll(), "twos", Roll(), TakeBack())
    match = after(match, holding("x.xx."), "36", holding("....."), "55661", "fives", Roll())
    assert match.round_state.turns == ("52552,555,53556,,55661,fives",)
    assert Turn.parse(match.round_state.turns[0]).holds == ((5, 5, 5), ())


def three_players(card="american"):
    match = referee.new_match(YATZY, [PlayedBy.PERSON] * 3, {"card": card})
    return after(match, "1", "6", "2")


def test_the_order_never_changes_and_a_newcomer_waits():
    match = played(after(three_players(), Sit(3, PlayedBy.PERSON)), strategy.easy, random.Random(1))
    assert match.order == (1, 2, 0) and len(match.round_state.turns) == 39
    assert YATZY.report(match)["sheets"][3] is None
    assert match.winner == max(range(3), key=match.score)
    assert after(match, Roll()).phase is Phase.OVER


def test_the_state_has_each_seats_own_sheet_and_holds_only_in_play():
    match = after(three_players(), "52552", ALL, Roll(), "fives", Roll())
    report = YATZY.report(match)
    assert [sheet["fives"] for sheet in report["sheets"]] == [None, 15, None]
    assert report["held"] == (False,) * 5
    report = YATZY.report(after(match, "12346", holding("x...x")))
    assert (report["held"], report["rolls_left"]) == (holding("x...x").choice, 2)
    over = played(match, strategy.easy, random.Random(1))
    assert (YATZY.report(over)["held"], YATZY.report(over)["rolls_left"]) == (None, None)
    assert over.round_winners == (over.winner,)


def test_the_bonus_is_cheered_for_the_seat_that_earns_it():
    match, cheered = three_players(), []
    for box, faces in (("sixes", "66666"), ("fives", "55555"), ("fours", "44441")):
        for throw in (faces, "11223", "11223"):
            card = after(match, throw, ALL, Roll(), box)
            match = after(card, Roll())
            cheered.append(EarnedBonus in map(type, YATZY.events(card, match)))
    assert cheered == [False] * 6 + [True, False, False]


def test_level_leaders_throw_one_die_each():
    match = three_players()
    for box in AMERICAN.categories:
        for faces in ("66612", "66612", "11123"):
            match = after(match, faces, ALL, Roll(), box, Roll())
    assert match.phase is Phase.VERDICT and match.winner is None
    assert after(match, Roll(), "2", "5").winner == 2


@pytest.mark.parametrize("player", [perfect, strategy.easy])
def test_the_computer_closes_a_score_card_that_a_leaver_opened_too_soon(player):
    match = after(solo(), "66612", ALL, Roll())
    match = after(match, Choose(player(match)), Roll())
    assert player(match) == (True, True, True, False, False)


@each_card
def test_easy_play_is_sensible_and_clearly_worse(card):
    chance = random.Random(1)
    assert 170 < mean(played(solo(card), strategy.easy, chance).score(0) for _ in range(30)) < 215


def reviewed(match, seat=0):
    return coach.review(score_card_of(match.rules), turns_of(match, seat))


@each_card
def test_luck_and_choices_account_exactly_for_every_total(card):
    chance = random.Random(2)
    match = played(three_players(card), lambda match: chance.choice(YATZY.choices(match)), chance)
    for seat in range(3):
        review = reviewed(match, seat)
        assert review.given_away > 100 * POINT
        assert review.mean + review.luck - review.given_away == match.score(seat) * POINT
        assert review.mistakes[0].cost == max(mistake.cost for mistake in review.mistakes)


@each_card
def test_a_perfect_player_gives_nothing_away(card):
    match = played(solo(card), perfect, random.Random(3))
    review = reviewed(match)
    assert review.mistakes == () and review.mean + review.luck == match.score(0) * POINT


def test_jokers_are_accounted_for():
    match = solo()
    while match.winner is None:
        match = after(match, "66666", ALL, Roll())
        match = after(match, Choose(perfect(match)), Roll())
    review = reviewed(match)
    assert sheet_of(match).extra == 1200
    assert review.mean + review.luck - review.given_away == match.score(0) * POINT


def test_a_mistake_is_shown_beside_the_best_choice():
    standing = after(solo(), "66612", ALL, Roll(), "chance", Roll())
    [mistake] = reviewed(standing).mistakes
    assert (mistake.turn, *mistake[1:5]) == (1, 1, dice("66612"), ("chance", 21), (6, 6, 6))
    throwing = after(solo(), "23456", holding("....x"), "6666", ALL, Roll(), "yatzy", Roll())
    [mistake] = reviewed(throwing).mistakes
    assert (mistake.turn, *mistake[1:5]) == (1, 1, dice("23456"), (6,), ("large-straight", 40))
    assert 5 < mistake.cost / POINT < 15
