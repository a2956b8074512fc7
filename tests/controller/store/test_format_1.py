"""Every release opens format-1.db whole. Neither that file nor these values may ever change."""

import hashlib
import random
import sqlite3
from contextlib import closing

import pytest

from controller.catalog import ACTIVITIES
from controller.play.preferences import Preferences
from controller.rules import referee
from tests.controller.store.matches import contents, outline, play_on, read_history, released_file

FACES = (152, 161, 168, 165, 199, 154)
MATCHES = [
    # game, players, throws, winner; then phase, round, seat to act, scores, last throw
    (("aces", 3, 91, 3), ("verdict", 3, None, [0, 1, 2], (3, 2))),
    (("aces", 4, 63, None), ("play", 2, 1, [0, 0, 0, 1, 0], (2, 3))),
    (("high-dice", 2, 10, 1), ("verdict", 4, None, [22, 18], (1, 6))),
    (("high-dice", 3, 12, None), ("verdict", 3, 3, [24, 0, 18, 18], (6, 4))),
    (("under-over", 1, 10, 1), ("verdict", 10, None, [23], (3, 2))),
    (("under-over", 3, 6, None), ("play", 4, 2, [13, 11, 7], (2, 2))),
    (("midnight", 2, 65, 1), ("verdict", 8, None, [5, 3], (6, 3, 2, 5, 6, 2))),
    (("midnight", 2, 17, None), ("play", 2, 1, [0, 1], (4, 6, 4, 6, 4, 3))),
    (("poker", 4, 69, 2), ("verdict", 5, None, [0, 3, 1, 1], (3, 1, 6, 4, 2))),
    (("poker", 3, 22, None), ("play", 3, 0, [4, 10, 4], (5, 5, 3, 2, 2))),
]
EMPTY_SEATS = {1: [2], 3: [1]}  # by match
RESULTS = [
    (*result, [None if at in EMPTY_SEATS.get(index, ()) else s for at, s in enumerate(position[3])])
    for index, (result, position) in enumerate(MATCHES)
]
RULES = {"match": "chips", "chips": "7", "pace": "on", "straights": "on", "faces": "cards"}


@pytest.fixture(autouse=True)
def file(folder):
    return released_file(folder)


def test_its_history_is_read_without_writing(folder):
    before = contents(folder)
    assert read_history(folder) == (RESULTS, FACES)
    assert contents(folder) == before


def test_its_match_in_play_and_its_preferences(switch_on):
    store = switch_on()
    match, chosen = store.resumed, Preferences(store.preferences, ACTIVITIES, lambda _: None)
    assert (store.notice, store.saving) == (None, True)
    assert (match.round_state.dice, match.round_state.hands) == (
        (5, 5, 3, 2, 2),
        ((2, 3, 3, 3, 5),),
    )
    assert (referee.choice(match), match.pot) == ((False, False, True, False, True), 3)
    assert RULES.items() <= match.rules.items()
    assert RULES.items() <= chosen.house_rules.items()
    assert (chosen.game, chosen.mute) == ("poker", True)
    assert chosen.players == ("person", "perfect", "person")


@pytest.mark.parametrize("index", range(len(MATCHES)))
def test_each_of_its_matches_can_be_played_to_the_end(file, folder, switch_on, index):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE box SET playing = (SELECT key FROM matches WHERE id = ?)", [index + 1])
    store = switch_on()
    match = store.resumed
    scores = [match.score(seat) for seat in range(len(match.seats))]
    position = (match.phase, match.round, referee.turn(match), scores, match.last_throw.dice)
    assert position == MATCHES[index][1]
    for later in play_on(match, random.Random(index)):
        store.update(later)
    assert store.save()
    after = read_history(folder).matches
    assert after.pop(index)[3] is not None
    assert after == RESULTS[:index] + RESULTS[index + 1 :]


def test_the_file_is_as_it_was_released(file):
    assert (
        hashlib.sha256(file.read_bytes()).hexdigest().startswith("78ed6952ce656d636239006dbe20e3a4")
    )


def test_converting_keeps_every_match_credits_nobody_and_leaves_a_copy(file, folder, switch_on):
    released = file.read_bytes()
    store = switch_on()
    history = store.history(99)
    assert outline(history) == (RESULTS, FACES)
    assert {(match.evening, match.date) for match in history.matches} == {(None, None)}
    assert {place.person for match in history.matches for place in match.seats if place} == {None}
    assert [place and place.computer for place in history.matches[1].seats] == [0, 1, None, 0, 0]
    assert [place.computer for place in history.matches[0].seats] == [False, False, True]
    assert store.standings().ranking() == []
    assert sorted(contents(folder)) == ["matches.db", "matches.db.format-1"]
    assert contents(folder)["matches.db.format-1"] == released != file.read_bytes()
