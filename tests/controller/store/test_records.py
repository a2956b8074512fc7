"""Voiding, personal bests with and without hints, and a player's recent games."""

import pytest

from controller.rules import referee
from controller.rules.match import PlayedBy
from controller.store import CoachFigures, Roster
from tests.controller.store.matches import positions, released_file, with_record, won_by

ROSTER = Roster().with_names(["Ann", "Bob"])
ANN, BOB = (player.key for player in ROSTER)
GAME = with_record("long")


@pytest.fixture
def store(switch_on):
    store = switch_on()
    store.remember_players(ROSTER)
    return store


def play(store, score, *others, hinted=False, game=GAME):
    """Ann wins with this score. Returns the match's key."""
    match = won_by(0, ANN, *others, game=game, scores=[score])
    store.start(referee.play(match, referee.MarkHinted(0)) if hinted else match)
    return store.history(1).matches[0].key


@pytest.mark.parametrize("saved", [True, False])
def test_a_void_match_stays_listed_and_leaves_the_standings_and_bests(store, saved):
    def ann():
        assert not saved or store.save()
        assert store.standings(tonight=True).ranking(GAME.name) == store.standings().ranking(
            GAME.name
        )
        return [row[1:4] for row in store.standings().ranking(GAME.name) if row.player.key == ANN]

    keys = [play(store, score, BOB) for score in (30, 50, 40)]
    store.save()
    for key, left in zip(keys[::-1], [[(2, 2, 50)], [(1, 1, 30)], []], strict=True):
        store.set_void(key, True)
        assert ann() == left
    assert [result.void for result in store.history(9).matches] == [True] * 3
    store.set_void(keys[1], False)
    assert ann() == [(1, 1, 50)]


def test_voiding_the_match_in_play_outlasts_its_next_move(store, switch_on):
    store.start(won_by(None, ANN, BOB))
    store.set_void(store.history(1).matches[0].key, True)
    store.update(won_by(0, ANN, BOB))
    store.save()
    assert switch_on().standings().ranking() == []


def test_bests_with_and_without_hints_are_kept_apart(store, switch_on):
    play(store, 123_456_789, hinted=True), play(store, 200), play(store, 100, BOB)
    store.save()
    standings = switch_on().standings()
    bests = [standings.best(ANN, GAME.name, "long", hinted) for hinted in (None, True, False)]
    assert bests == [123_456_789, 123_456_789, 200]
    assert [(row.played, row.solo, row.contested) for row in standings.ranking()[:1]] == [(3, 2, 1)]


def test_a_game_may_keep_a_best_that_is_not_its_score(store, switch_on):
    play(store, 10_500, BOB, game=type("Game", (type(GAME),), {"record_score": lambda *_: 3000})())
    store.save()
    store = switch_on()
    assert store.standings().best(ANN, GAME.name, "long") == 3000
    assert store.history(1).matches[0].seats[0].score == 10_500


def test_recent_games_have_the_coachs_figures_for_people_alone(store):
    store.coach = lambda match, seat: CoachFigures(match.score(seat) / 2, -1.5)
    keys = [play(store, score, PlayedBy.EASY, hinted=score == 3) for score in range(5)]
    store.save()
    store.set_void(keys[4], True)
    play(store, 9)
    games = store.recent_games(ANN, GAME.name, 3)
    assert [(game.place.luck, game.place.hinted) for game in games] == [
        *((1.0, False), (1.5, True), (4.5, False))
    ]
    assert [(place.choices) for place in games[0].result.seats] == [-1.5, None]
    assert store.recent_games(BOB, GAME.name, 3) == ()


def test_any_match_can_be_read_back_whole(folder, switch_on):
    released_file(folder, version=2)
    store = switch_on()
    store.start(new := positions(moves=3)[-1])
    games = store.recent_games(store.players[0].key, "yatzy", 9)
    assert [store.match(game.result.key).score(0) for game in games] == [58, 30]
    assert [(game.place.luck, game.place.hinted) for game in games] == [(None, None)] * 2
    assert store.match(store.history(1).matches[0].key) == new
    assert (new.moves, store.match("no such key")) == (3, None)
