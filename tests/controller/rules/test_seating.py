"""Who gets a seat, when it is too late to ask, and who plays off."""

import pytest

from controller.catalog import GAMES
from controller.rules import referee, seating
from controller.rules.match import Phase, PlayedBy, Presence, Seat

PERSON = PlayedBy.PERSON


def match_for(kind):
    return referee.new_match(GAMES["poker"], [PERSON] * 3, {"match": kind}, ["ann", "bob"])


@pytest.mark.parametrize(("kind", "chips"), [("best-of-5", 0), ("chips", 5)])
def test_a_newcomer_waits_in_the_free_seat_under_their_own_name(kind, chips):
    match = seating.sit(match_for(kind), 3, PERSON, "eve")
    assert match.seats[3] == Seat(PERSON, Presence.JOINING, chips=chips, person="eve")
    assert seating.sit(match, 3, PlayedBy.EASY).seats[3].player is PlayedBy.EASY
    with pytest.raises(ValueError, match="seat 6 is not the next free one"):
        seating.sit(match, 5, PERSON)


def test_a_leaver_who_stays_after_all_keeps_their_score_and_their_credit():
    match = match_for("chips").with_seat(1, chips=9)
    assert seating.sit(seating.leave(match, 1), 1, PERSON, "bob") == match


def test_a_seat_that_is_handed_over_keeps_its_score():
    match = seating.sit(match_for("chips").with_seat(0, chips=9), 0, PlayedBy.EASY)
    assert match.seats[0] == Seat(PlayedBy.EASY, chips=9)


@pytest.mark.parametrize(
    ("changes", "too_late"),
    [
        ({}, False),
        ({"round_winners": (1, 2)}, False),
        ({"round_winners": (1,)}, True),
        ({"winner": 1}, True),
        ({"playoff": True}, True),
    ],
    ids=["in play", "tied", "lost", "won", "play-off"],
)
def test_a_last_chip_in_the_pot_may_yet_be_won_back(changes, too_late):
    assert (
        seating.is_too_late(match_for("chips").with_seat(0, chips=0)._replace(**changes))
        == too_late
    )


def test_it_is_too_late_once_the_last_round_has_begun():
    rounds = [match_for("best-of-5")._replace(round=number) for number in (4, 5)]
    assert list(map(seating.is_too_late, rounds)) == [False, True]


@pytest.mark.parametrize(("opener", "order"), [(0, (1, 2)), (1, (2, 1))])
def test_level_leaders_play_off_from_the_seat_after_the_last_opener(opener, order):
    level = match_for("best-of-5").with_seat(1, wins=2).with_seat(2, wins=2)
    verdict = level._replace(round=5, opener=opener, phase=Phase.VERDICT, round_winners=(2,))
    match = referee.play(verdict, referee.Roll())
    assert (match.playoff, match.order) == (True, order)


@pytest.mark.parametrize(("players", "free"), [(5, 5), (6, None)])
def test_the_sixth_seat_is_the_last(players, free):
    assert seating.free_seat(referee.new_match(GAMES["poker"], [PERSON] * players, {})) == free


@pytest.mark.parametrize(
    ("presence", "computer_moved", "winner", "credited"),
    [
        (Presence.LEAVING, False, 0, "ann"),
        (Presence.LEAVING, True, None, None),
        (Presence.IN, True, None, "ann"),
        (Presence.IN, True, 0, None),
        (Presence.EMPTY, False, 1, None),
    ],
)
def test_who_is_credited_with_a_seat(presence, computer_moved, winner, credited):
    match = match_for("one-round").with_seat(0, presence=presence, computer_moved=computer_moved)
    assert match._replace(winner=winner).person_at(0) == credited
