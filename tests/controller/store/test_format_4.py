"""Every release opens format-4.db whole. Neither that file nor these values may ever change."""

import hashlib
import json
import sqlite3
from contextlib import closing

import pytest

from controller.catalog import GAMES
from controller.rules import referee
from controller.store import Hints, listing
from controller.store.sql import formats, snapshot
from tests.controller.store.matches import released_file
from tests.controller.store.test_format_3 import finish, results, resume

FACES = (208, 218, 222, 216, 229, 236)
MATCHES = [
    # game, who sat there, throws, moves, winner, scores, evening; and the seat to act
    ("aces", "Ann Rob robot", 86, 90, 2, [1, 3, 1], 1, None),
    ("aces", "Ann guest guest", 11, 11, None, [0, 0, 0], 1, 0),
    ("midnight", "guest Ann", 20, 55, 2, [0, 3], 1, None),
    ("midnight", "Rob robot", 7, 11, None, [0, 0], 1, 0),
    ("under-over", "Rob", 5, 17, 1, [0], 1, None),
    ("under-over", "Ann guest", 4, 11, None, [10, 10], 1, 1),  # the guest is the removed Eve
    ("high-dice", "Ann Rob", 10, 13, 1, [22, 18], 2, None),
    ("high-dice", "Ann Rob guest", 5, 5, None, [20, 21, 19], 2, 0),
    ("poker", "Ann Rob Nguyễn", 54, 87, 1, [3, 1, 2], 2, None),
    ("poker", "Nguyễn Rob", 9, 13, None, [1, 0], 2, 0),  # asked to finish early
    ("pig", "Ann robot robot", 43, 62, 2, [8, 53, 31], 2, None),  # Nguyễn left the second seat
    ("pig", "Nguyễn Ann", 5, 5, None, [3, 7], 2, 0),
    ("yatzy", "Ann robot", 80, 180, 2, [33, 67], 2, None),
    ("yatzy", "Ann Rob", 20, 42, 1, [6, 0], 2, None),
    ("yatzy", "Ann", 13, 47, 1, [30], 2, None),
    ("yatzy", "Rob Ann", 3, 7, None, [0, 0], 2, 1),
    ("farkle", "Ann Rob", 26, 64, 2, [1650, 2400], 2, None),
    ("farkle", "Ann Nguyễn", 31, 84, 1, [2100, 1150], 2, None),
    ("farkle", "Rob Ann", 10, 28, None, [600, 200], 2, 1),
    ("high-dice", "Ann Rob", 10, 13, 2, [16, 24], 3, None),  # another ending of the seventh
    ("pig", "Ann Rob", 19, 21, 2, [0, 51], 4, None),  # from another box: Ann joined, and Rob not
]
RESULTS = [match[:-1] for match in MATCHES]
REAL_DICE = [7, 11, 14, 15]


@pytest.fixture(autouse=True)
def file(folder):
    return released_file(folder, version=4)


def test_the_file_is_as_it_was_released(file):
    digest = hashlib.sha256(file.read_bytes()).hexdigest()
    assert digest.startswith("61bd63ec2c6c98a49eeb8583aa39b7d8")


def test_its_history(folder):
    read = listing.read_history(folder)
    matches = read.history.matches
    assert (results(read.history), read.history.faces, read.last_evening) == (RESULTS, FACES, 2)
    assert [match.date for match in matches] == [None] * 6 + ["2026-03-14"] * 13 + [None] * 2
    for mark, marked in (("void", [8]), ("real_dice", REAL_DICE), ("finished_early", [13])):
        assert [at for at, match in enumerate(matches) if getattr(match, mark)] == marked
    assert read.history.players.get(matches[10].seats[1].left_by).name == "Nguyễn"
    assert (matches[12].seats[0].luck, matches[12].seats[0].choices) == (-28.545, -193.043)


def test_its_players_and_what_the_menu_offers(switch_on):
    register = switch_on().register
    assert [player[1:4] for player in register.roster] == [
        ("Ann", 0, Hints.OFF),
        ("Rob", 9, Hints.AFTERWARDS),
        ("Nguyễn", 3, Hints.OFF),
        ("Rob", 1, Hints.OFF),
    ]
    assert list(map(len, register.people + register.removed)) == [2, 1, 1, 1, 1]
    assert register.pairs_to_join == [(register.roster[1], register.roster[3])]
    assert register.brought_back(*register.return_offers).roster[-1].name == "Eve"


def test_its_standings(switch_on):
    store = switch_on()
    standings, (ann, rob, *_) = store.standings(), (player.key for player in store.players)
    assert [(row.player.name, row.played, row.won, row.solo) for row in standings.ranking()] == [
        *(("Ann", 11, 4, 1), ("Rob", 6, 3, 1), ("Rob", 1, 1, 0), ("Nguyễn", 1, 0, 0))
    ]
    bests = {
        record: standings.best(ann, game, record)
        for game in ("yatzy", "farkle")
        for record in standings.records(game)
    }
    own_table = "300-flat-1500-750-on-2500-off"
    assert bests == {"american": 33, "real-american": 30, "doubling": 700, own_table: 1100}
    assert standings.mean(ann, "yatzy") == 31.5
    assert (ann, rob, "high-dice", 3, 2, 1, 1) in store.rivalries(ann)


def test_its_match_in_play_and_its_preferences(switch_on):
    store = switch_on()
    state, chosen = store.resumed.round_state, store.preferences
    assert (store.notice, store.saving) == (None, True)
    assert (state.totals, state.farkles, state.best_turns) == ((600, 200), (1, 0), (400, 150))
    assert store.resumed.rules["three-farkles"] == "500"
    assert (chosen["game"], chosen["mute"], chosen["speed"]) == ("farkle", True, "relaxed")
    assert chosen["welcomed"] == {"ann": store.players[0].key}


@pytest.mark.parametrize("index", [index for index, each in enumerate(MATCHES) if not each[4]])
def test_each_unfinished_match_can_be_played_to_the_end(folder, switch_on, index):
    store = resume(folder, switch_on, MATCHES, index)
    match = store.resumed
    assert (bool(match.entries), match.finishing) == (index in REAL_DICE, index == 9)
    finish(store, referee.play(match, referee.TakeBack()), RESULTS, index)


def test_what_is_saved_changes_only_with_a_new_format_and_a_file_of_it(folder):
    with closing(sqlite3.connect(released_file(folder, formats.latest()))) as db:
        texts = [text for (text,) in db.execute("SELECT snapshot FROM matches")]
        with closing(formats.blank()) as new:
            assert formats.columns(new) == formats.columns(db), "see docs/save-file.md"
    again = [snapshot.encode(snapshot.decode(text, GAMES)) for text in texts]
    assert list(map(json.loads, again)) == list(map(json.loads, texts)), "see docs/save-file.md"
