import pytest
from hypothesis import given
from hypothesis import strategies as st

from controller.games.aces.rules import Aces
from tests.support.playing import started
from tests.support.random_play import examples, random_match

TO_THE_FINAL = "11"  # with two players: seat 2 is left alone with two counters


@pytest.mark.parametrize(
    ("dice", "counters", "pot"),
    [
        ("25", [2, 2, 2], 0),
        ("13", [1, 2, 2], 1),
        ("11", [0, 2, 2], 2),
        ("46", [1, 3, 2], 0),
        ("66", [0, 4, 2], 0),
        ("61", [0, 3, 2], 1),
    ],
)
def test_an_ace_feeds_the_pot_and_a_six_the_left(dice, counters, pot):
    assert started("aces", 3, dice).roll()["counters", "pot", "turn"] == (counters, pot, 2)


@pytest.mark.parametrize(
    ("dice", "counters", "pot"),
    [("61", [0, 2, 2], 2), ("16", [0, 2, 2], 2), ("11", [0, 2, 2], 2), ("66", [0, 3, 2], 1)],
)
def test_nobody_pays_more_than_they_hold_and_the_pot_comes_first(dice, counters, pot):
    assert started("aces", 3, "12 22 22" + dice).roll(4)["counters", "pot"] == (counters, pot)


def test_a_player_without_counters_is_skipped_until_a_six_brings_them_back():
    box = started("aces", 3, "11 22 22 22 62")
    assert box.roll(3)["turn"] == 2
    assert box.roll(2)["turn", "counters"] == (1, [1, 2, 1])


def test_three_throws_without_a_six_win_the_pot_and_aces_do_nothing():
    box = started("aces", 2, TO_THE_FINAL + "11 15 23").roll(3)
    assert box["screen", "turn", "counters", "wins"] == ("play", 2, [0, 2], [0, 0])
    assert box.roll()["screen", "wins", "counters", "pot"] == ("verdict", [0, 1], [0, 2], 2)
    assert box.roll()["counters", "pot", "round"] == ([2, 2], 0, 2)


@pytest.mark.parametrize("six", ["63", "66", "16"])
def test_a_six_in_the_final_passes_exactly_one_counter_and_play_resumes(six):
    box = started("aces", 2, TO_THE_FINAL + "23" + six + "22 22 22 22").roll(3)
    assert box["counters", "pot", "turn"] == ([1, 1], 2, 1)
    assert [box.roll()["turn"] for _ in range(4)] == [2, 1, 2, 1]


def test_passing_the_last_counter_starts_a_fresh_final_on_the_left():
    box = started("aces", 3, "11 12 11  22 22 62  22 22 22").roll(6)
    assert box["counters", "turn"] == ([0, 0, 1], 3)
    assert box.roll(2)["wins"] == [0, 0, 0]
    assert box.roll()["wins"] == [0, 0, 1]


def test_the_final_begins_only_after_the_whole_throw_is_settled():
    box = started("aces", 2, "16 22 22 22")
    assert box.roll()["counters", "turn"] == ([0, 3], 2)
    assert box.roll(3)["wins"] == [0, 1]


@pytest.mark.parametrize("pots", [1, 2, 3])
def test_the_first_to_so_many_pots_wins(pots):
    box = started("aces", 2, "11 22 22 22" * 5, pots=pots).play_out()
    assert box["winner", "wins", "turn", "screen"] == (2, [pots - 1, pots], None, "verdict")


@examples
@given(data=st.data())
def test_someone_always_holds_a_counter_and_none_is_lost(data):
    for match in random_match(Aces(), data)[0]:
        held = sum(match.round_state.counters)
        assert held > 0 and held + match.round_state.pot == 2 * len(match.present)
