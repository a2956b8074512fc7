import pytest

from controller.rules.match import PlayedBy
from tests.support.playing import started


@pytest.mark.parametrize(
    ("dice", "chips"), [("15", [11, 8, 7]), ("34", [9, 18, 7]), ("26", [9, 8, 13])]
)
def test_one_throw_by_the_first_to_bet_settles_every_bet(dice, chips):
    box = started("under-over", 3, dice).do("roll; hold 2 5; roll; hold 3 5 5 5; roll")
    assert box["bets"] == [
        {"on": "under", "stake": 1},
        {"on": "seven", "stake": 2},
        {"on": "over", "stake": 3},
    ]
    assert box["turn", "chips", "throws"] == (1, [10, 10, 10], 3)
    assert box.roll()["screen", "chips"] == ("verdict", chips)


def test_a_bet_starts_as_the_last_one_but_never_above_the_chips_held():
    box = started("under-over", 1, "11" * 3).do("hold 4 3 5 5")
    assert box.roll(3)["bets"] == [{"on": "over", "stake": 3}]
    assert box.roll(6).do("hold 5")["chips", "bets"] == ([1], [{"on": "over", "stake": 1}])


@pytest.mark.parametrize(("losses", "stakes"), [(0, [1, 2, 3]), (3, [1])])
def test_the_choices_are_each_side_with_each_stake_that_can_be_paid(losses, stakes):
    match = started("under-over", 1, "11" * 3).do("hold 3 5 5").roll(3 * losses).play.match
    assert match.game.choices(match) == [(side, stake) for side in range(3) for stake in stakes]


def test_the_computer_sets_its_side_and_then_its_stake():
    match = started("under-over", 1, "").play.match
    assert match.game.step_towards(match, (2, 3)) == (2, 1)


def test_a_player_without_chips_sits_out():
    box = started("under-over", 2, "11" * 5).do("hold 3 5 5").roll(4 * 4)
    assert box["round", "chips", "turn"] == (5, [0, 14], 2)
    assert box.roll(2)["last_throw", "bets"] == (
        {"seat": 2, "dice": [1, 1]},
        [None, {"on": "under", "stake": 1}],
    )


def test_it_ends_after_ten_rounds():
    assert started("under-over", 1, "11" * 10).play_out()["round", "chips"] == (10, [20])


def test_it_ends_when_nobody_has_chips():
    box = started("under-over", 2, "66" * 4 + "25").do("hold 5 5; roll; hold 5 5").play_out()
    assert box["round", "chips", "winner"] == (4, [0, 0], 2)


@pytest.mark.parametrize("rounds", [3, 5])
def test_a_short_match(rounds):
    box = started("under-over", 1, "11" * 10, rounds=rounds).play_out()
    assert box["round", "chips"] == (rounds, [10 + rounds])


def test_a_newcomer_does_not_inherit_the_bet_of_whoever_left_their_seat():
    box = started("under-over", 2, "11" * 3).do("roll; hold 3 5 5; roll")
    box.play.sit(1, None)
    assert box.roll(2)["round", "players"] == (2, 1)
    box.play.sit(1, PlayedBy.PERSON)
    assert box.roll(3)["round", "bets"] == (3, [None, {"on": "under", "stake": 1}])
