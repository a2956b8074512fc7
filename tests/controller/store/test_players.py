"""Players, and the standings that their matches earn them."""

import pytest

from controller.catalog import GAMES
from controller.errors import UsageError
from controller.rules import referee
from controller.rules.match import PlayedBy
from controller.store import Roster, Standings, Store
from controller.store.listing import read_history
from tests.controller.store.matches import with_record, won_by
from tests.support.playing import started

ROSTER = Roster().with_names(["Ann", "Bob", "Eve"])
ANN, BOB, EVE = (player.key for player in ROSTER)


@pytest.fixture(params=["saved", "pending", "without a folder"])
def after(request, folder, switch_on):
    """The standings after some matches, which must not depend on what has reached the disk."""

    def after(*matches):
        store = Store(None, GAMES) if request.param == "without a folder" else switch_on()
        store.remember_players(ROSTER)
        for index, match in enumerate(matches):
            store.start(match)
            if request.param != "pending" or index == 0:
                assert store.save()
        assert store.standings(tonight=True).ranking() == store.standings().ranking()
        if request.param == "saved":
            counted_afresh = Standings.of(read_history(folder).history)
            assert counted_afresh.ranking("under-over") == store.standings().ranking("under-over")
        return store.standings()

    return after


def rows(standings, game=None):
    return [(row.player.name, *row[1:4]) for row in standings.ranking(game)]


@pytest.mark.parametrize("name", ["ZOË", " zoe\u0308 ", "Zo\u200bë 🎲", "\uff3aoë", "Z\x1boë"])
def test_another_spelling_is_the_same_player(name):
    roster = Roster().added("Zoë")
    assert roster.named(name).name == "Zoë"
    assert roster.with_names([name, "", "🎲"]) == roster
    with pytest.raises(UsageError, match="already a player"):
        roster.added(name)


def test_a_name_is_cleaned_and_must_be_left_with_something():
    assert Roster().added(" Ann\x1b\x07\nLee ")[0].name == "Ann Lee"
    with pytest.raises(UsageError, match="empty"):
        Roster().added("\u200b")


def test_a_player_can_be_respelt_but_not_given_anothers_name():
    assert ROSTER.changed(ROSTER[0]._replace(name="ANN ")).get(ANN).name == "ANN"
    with pytest.raises(UsageError, match="already a player"):
        ROSTER.changed(ROSTER[0]._replace(name="bob"))


def test_there_are_fifty_at_most_and_the_icons_go_round():
    roster = Roster().with_names(map(str, range(50)))
    assert [player.icon for player in roster] == [number % 12 for number in range(50)]
    with pytest.raises(UsageError, match="no room for 'Ann'"):
        roster.added("Ann")
    assert roster.removed(roster[7].key).added("Ann", icon=3)[-1][1:4] == ("Ann", 3, False)


def test_players_are_saved_as_they_change(switch_on):
    store = switch_on()
    store.remember_players(ROSTER)
    store.save()
    store.remember_players(ROSTER)
    assert not store.dirty
    changed = ROSTER.changed(ROSTER[0]._replace(name="Anna", icon=11, hints=True)).removed(BOB)
    store.remember_players(changed)
    assert store.history(0).players == changed
    store.save()
    assert switch_on().players == changed


def test_a_name_that_is_given_up_and_taken_between_two_saves_is_another_player(switch_on):
    store = switch_on()
    store.remember_players(ROSTER)
    store.save()
    store.remember_players(roster := ROSTER.added("Zed"))
    store.remember_players(roster := roster.removed(ANN))
    store.remember_players(roster := roster.changed(roster.get(BOB)._replace(name="Rob")))
    store.remember_players(roster := roster.changed(roster[-1]._replace(name="Bob")).added("Ann"))
    store.save()
    assert switch_on().players == roster


def test_standings_by_game_and_overall(after):
    standings = after(
        won_by(1, ANN, BOB),
        won_by(0, BOB, ANN, EVE),
        won_by(0, ANN, None, game="aces"),
        won_by(None, ANN, EVE, game="poker"),
    )
    assert rows(standings) == [("Bob", 2, 2, None), ("Ann", 3, 1, None), ("Eve", 1, 0, None)]
    assert rows(standings, "aces") == [("Ann", 1, 1, None)]
    assert rows(standings, "under-over")[1:] == [("Eve", 1, 0, None), ("Ann", 2, 0, None)]
    assert standings.games == ["aces", "under-over"]


def test_alone_is_played_and_never_won_but_beating_the_box_is_a_win(after):
    standings = after(won_by(0, ANN), won_by(0, BOB, PlayedBy.EASY), won_by(1, EVE, PlayedBy.EASY))
    assert rows(standings) == [("Bob", 1, 1, None), ("Ann", 1, 0, None), ("Eve", 1, 0, None)]


def test_a_match_that_the_computer_wins_for_a_leaver_is_not_theirs(after):
    left = referee.play(won_by(None, ANN, BOB), referee.Sit(0, None))
    left = referee.play(left, referee.Roll((6,)))
    assert rows(after(left._replace(winner=0))) == [("Bob", 1, 0, None)]


def test_best_scores_are_kept_for_each_record(after):
    short, long = with_record("short"), with_record("long")
    standings = after(
        won_by(0, ANN, BOB, game=short, scores=[30, 20]),
        won_by(0, ANN, None, game=short, scores=[25, 12]),
        won_by(0, PlayedBy.EASY, ANN, game=long, scores=[99, 40]),
        won_by(None, ANN, game=long, scores=[90]),
        won_by(1, ANN, EVE, scores=[80, 81]),
        won_by(0, BOB, game=long, scores=[50]),
    )
    bests = {
        record: [standings.best(key, "under-over", record) for key in (ANN, BOB, EVE, None)]
        for record in standings.records("under-over")
    }
    assert bests == {"short": [30, 20, None, 12], "long": [40, 50, None, None]}
    assert rows(standings, "under-over") == [
        ("Ann", 4, 2, 40),
        ("Eve", 1, 1, None),
        ("Bob", 2, 0, 50),
    ]
    assert standings.best(ANN, "aces", "short") is None
    assert {row.best for row in standings.ranking()} == {None}


def test_level_wins_are_ranked_by_best_score_and_then_by_fewer_matches(after):
    game = with_record("long")
    standings = after(
        won_by(0, ANN, None, game=game, scores=(5, 1)),
        won_by(0, BOB, None, game=game, scores=(9, 1)),
        won_by(1, BOB, None, game=game, scores=(1, 2)),
    )
    assert [row.player.key for row in standings.ranking(game.name)] == [BOB, ANN]
    assert [row.player.key for row in standings.ranking()] == [ANN, BOB]


def test_a_win_counts_once_however_often_it_is_saved(switch_on):
    store = switch_on()
    store.remember_players(ROSTER)
    store.start(won_by(None, ANN, BOB))
    store.save()
    for winner in (0, 1):
        store.update(won_by(winner, ANN, BOB))
        store.remember({"again": winner})
        assert store.history(1).matches[0].winner == 1
        store.save()
    assert rows(store.standings()) == [("Ann", 1, 1, None), ("Bob", 1, 0, None)]


def test_a_renamed_player_keeps_their_record_and_a_removed_one_spoils_nobodys(switch_on):
    store = switch_on()
    store.remember_players(ROSTER)
    store.start(won_by(0, ANN, BOB))
    store.start(won_by(1, ANN, BOB, game="aces"))
    store.start(won_by(1, None, BOB, game="poker"))
    store.save()
    store.remember_players(
        ROSTER.changed(ROSTER[0]._replace(name="Anna")).removed(BOB).added("Bob")
    )
    store.save()
    standings = switch_on().standings()
    assert (rows(standings), standings.games) == ([("Anna", 2, 1, None)], ["aces", "under-over"])


def test_a_match_that_ends_as_its_leaver_goes_is_saved_as_won():
    box = started("under-over", 2, "66")
    box.play.match = box.play.match.with_seat(1, chips=0)
    box.play.sit(0, None)
    assert box.do("wait 20").roll()["screen", "winner"] == ("verdict", None)
    box.roll()
    assert box["screen", "winner"] == ("winner", 2)
    assert box.store.history(1).matches[0].winner == 2
