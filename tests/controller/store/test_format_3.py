"""Every release opens format-3.db whole. Neither that file nor these values may ever change."""

import hashlib
import random

import pytest

from controller.rules import referee
from controller.store import Hints, listing
from tests.controller.store.matches import play_on, released_file, sql

FACES = (327, 365, 369, 336, 355, 335)
MATCHES = [
    # game, who sat there, throws, moves, winner, scores, evening; and the seat to act
    ("aces", "Ann Rob robot", 79, 83, 3, [0, 2, 3], 1, None),
    ("aces", "Ann guest guest", 25, 25, None, [0, 0, 1], 1, 0),
    ("midnight", "guest Ann", 31, 61, 2, [0, 3], 1, None),
    ("midnight", "Rob robot", 9, 16, None, [1, 0], 1, 0),
    ("under-over", "Rob", 10, 38, 1, [7], 1, None),
    ("under-over", "Ann Rob", 3, 12, None, [9, 8], 1, 0),
    ("pig", "Ann Nguyễn", 44, 58, 1, [50, 41], 2, None),  # both under Ann's key from another box
    ("pig", "Nguyễn Ann guest", 8, 14, None, [2, 0, 12], 2, 1),
    ("high-dice", "Ann Rob", 10, 13, 1, [24, 16], 1, None),
    ("high-dice", "Ann Rob guest", 7, 8, None, [21, 18, 21], 1, 0),
    ("poker", "Ann Rob Nguyễn", 54, 76, 2, [1, 3, 2], 1, None),
    ("poker", "Nguyễn Rob", 17, 20, None, [1, 0], 1, 1),
    ("yatzy", "Ann robot", 78, 198, 2, [22, 74], 1, None),
    ("yatzy", "Ann", 39, 88, 1, [64], 1, None),
    ("yatzy", "Rob Ann", 14, 30, None, [0, 0], 1, 1),
    ("farkle", "Ann Rob", 140, 391, 1, [10400, 8700], 1, None),
    ("farkle", "Ann Nguyễn", 32, 86, 2, [1400, 2050], 1, None),
    ("farkle", "Rob Ann", 10, 21, None, [1000, 100], 1, 1),
]
RESULTS = [match[:-1] for match in MATCHES]


@pytest.fixture(autouse=True)
def file(folder):
    return released_file(folder, version=3)


def results(history):
    def who(place):
        player = history.players.get(place.person)
        return "robot" if place.computer else player.name if player else "guest"

    def row(m):
        names, scores = " ".join(map(who, m.seats)), [place.score for place in m.seats]
        return m.game, names, m.throws, m.moves, m.winner, scores, m.evening

    return list(map(row, history.matches))


def resume(folder, switch_on, matches, index):
    """Open the store with one of the file's matches in play, and check its scores and turn."""
    sql(folder, f"UPDATE box SET playing = (SELECT key FROM matches WHERE id = {index + 1})")
    store = switch_on()
    match = store.resumed
    assert match.by_seat(match.score) == matches[index][5]
    assert referee.turn(match) == matches[index][7]
    return store


def finish(store, match, before, index):
    """Play a match to its end, and check that only its row of the history has changed."""
    *_, won = play_on(match, random.Random(index))
    store.update(won)
    assert store.save()
    after = results(store.history(99))
    _, names, _, _, winner, *_ = after.pop(index)
    assert (names, winner) == (before[index][1], won.winner + 1)
    assert after == before[:index] + before[index + 1 :]


def test_the_file_is_as_it_was_released(file):
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    assert digest.startswith("af5e74d5032968cb65826a5035424071")


def test_its_history(folder):
    history = listing.read_history(folder).history
    matches = history.matches
    assert (results(history), history.faces) == (RESULTS, FACES)
    assert [match.date for match in matches] == [None] * 8 + ["2026-03-14"] * 10
    assert [at for at, match in enumerate(matches) if match.void] == [8]  # 10 was un-voided
    assert [place.hinted for place in matches[10].seats] == [False, False, True]
    figures = [(place.luck, place.choices) for place in matches[12].seats]
    assert figures == [(42.716, -275.303), (None, None)]


def test_its_players_and_their_standings(switch_on):
    store = switch_on()
    assert [player[1:4] for player in store.players] == [
        *(("Ann", 0, Hints.OFF), ("Rob", 9, Hints.AFTERWARDS), ("Nguyễn", 1, Hints.OFF))
    ]
    standings, ann = store.standings(), store.players[0].key
    assert [(row.player.name, row.played, row.won, row.solo) for row in standings.ranking()] == [
        *(("Ann", 8, 3, 1), ("Nguyễn", 3, 1, 0), ("Rob", 4, 1, 1))
    ]
    assert [standings.best(ann, "farkle", rule) for rule in ("full", "simple")] == [2500, 650]
    yatzy_bests = [standings.best(ann, "yatzy", "american", hinted) for hinted in (False, True)]
    assert yatzy_bests == [22, 64]


def test_its_match_in_play_and_its_preferences(switch_on):
    store = switch_on()
    state, chosen = store.resumed.round_state, store.preferences
    assert (store.notice, store.saving) == (None, True)
    assert (state.dice, state.keep, state.best_turns) == ((1, 4, 3, 5, 1, 4), (1, 5), (600, 100))
    assert (chosen["game"], chosen["mute"], chosen["speed"]) == ("farkle", True, "relaxed")
    assert chosen["welcomed"] == {"ann": store.players[0].key}


@pytest.mark.parametrize("index", [index for index, each in enumerate(MATCHES) if not each[4]])
def test_each_unfinished_match_can_be_played_to_the_end(folder, switch_on, index):
    store = resume(folder, switch_on, MATCHES, index)
    finish(store, store.resumed, RESULTS, index)


def test_a_seat_that_was_left_to_a_computer_is_known_from_the_snapshot(folder):
    sql(folder, "UPDATE matches SET seats = json_replace(seats, '$[1]', json('[null,true,2]'))")
    history = listing.read_history(folder).history
    assert [place.left_by for place in history.matches[0].seats] == [
        None,
        history.players[1].key,
        None,
    ]
