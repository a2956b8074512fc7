"""Random play of any game, and what a store should hold after each move of it."""

import random
import shutil
import sqlite3
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from controller.catalog import GAMES
from controller.rules import referee
from controller.rules.match import PlayedBy
from controller.store import Store, listing


def play_on(match, rng):
    """The match after each further move, until it is won."""
    while match.winner is None:
        choice, due = referee.choice(match), referee.dice_due(match)
        if referee.points_are_due(match):
            move = referee.EnterPoints(50 * rng.randint(1, 20), banked=True)
        elif choice is not None and (due is None or rng.random() < 0.4):
            move = referee.Choose(rng.choice(match.game.choices(match)))
        else:
            move = referee.Roll(tuple(rng.randint(1, 6) for _ in range(due)))
        before, match = match, referee.play(match, move)
        if match != before:
            yield match


def positions(name=None, seed=0, moves=None, players=2):
    """A new match and what follows it: to the end, or for so many moves."""
    game = GAMES[name or next(iter(GAMES))]
    match = referee.new_match(game, [PlayedBy.PERSON] * max(players, game.players[0]), {})
    return [match, *islice(play_on(match, random.Random(seed)), moves)]


def won_by(seat, *people, game="under-over", scores=()):
    """A match that is over. `people` are keys by seat, None for a guest, or how the box plays."""
    players = [each if isinstance(each, PlayedBy) else PlayedBy.PERSON for each in people]
    keys = [None if isinstance(each, PlayedBy) else each for each in people]
    match = referee.new_match(GAMES[game] if isinstance(game, str) else game, players, {}, keys)
    for at, score in enumerate(scores):
        match = match.with_seat(at, chips=score)
    return match._replace(winner=seat, faces=(1, 2, 3, 4, 5, 6))


def with_record(name):
    """A game that keeps best scores, under this name."""
    return type("Game", (type(GAMES["under-over"]),), {"record_name": lambda *_: name})()


def evening(seed, moves=None, names=GAMES):
    """One match of each game, as (match number, position) pairs."""
    return [
        (number, match)
        for number, name in enumerate(names)
        for match in positions(name, seed, moves)
    ]


def tell(store, steps, index):
    """Hand one step of an evening to the store, as the loop would."""
    number, match = steps[index]
    is_new = index == 0 or steps[index - 1][0] != number
    (store.start if is_new else store.update)(match)


class Outline(NamedTuple):
    """A history without its people and evenings."""

    matches: list  # of (game, players, throws, winner, scores)
    faces: tuple


def outline(history):
    def row(result):
        return *result[:4], [place and place.score for place in result.seats]

    return Outline(list(map(row, history.matches)), history.faces)


def read_history(folder):
    read = listing.read_history(folder)
    if read.damage:
        raise read.damage
    return outline(read.history)


def history_of(*matches):
    def row(m):
        winner = None if m.winner is None else m.winner + 1
        return m.game.name, len(m.present), m.throws, winner, m.by_seat(m.score)

    faces = tuple(sum(m.faces[face] for m in matches) for face in range(6))
    return Outline(list(map(row, matches)), faces)


def expected(steps):
    """The history, and the match to resume, once these steps are saved."""
    last = steps[-1][1] if steps else None
    return history_of(*dict(steps).values()), last if last and last.winner is None else None


def found(folder):
    """The history, and the match to resume, for a box that starts now and sees no damage."""
    history = read_history(folder)
    store = Store(folder, GAMES)
    store.close()
    assert store.notice is None, store.notice
    assert store.saving
    return history, store.resumed


def save(folder, *matches):
    store = Store(folder, GAMES)
    for match in matches:
        store.start(match)
    assert store.save()
    store.close()


def sql(folder, script):
    with closing(sqlite3.connect(folder / "matches.db")) as db:
        db.executescript(script)


def root_page(folder, table):
    with closing(sqlite3.connect(folder / "matches.db")) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return db.execute(query, [table]).fetchone()[0]


def zero_the_page_of(folder, table):
    page = root_page(folder, table)
    with (folder / "matches.db").open("r+b") as pages:
        pages.seek((page - 1) * 4096)
        pages.write(bytes(4096))


def released_file(folder, version=1, matches=0):
    """Put a release's saved file in the folder, with copies of its matches up to so many."""
    folder.mkdir(exist_ok=True)
    file = shutil.copyfile(Path(__file__).with_name(f"format-{version}.db"), folder / "matches.db")
    if matches:
        faces = ["ones", "twos", "threes", "fours", "fives", "sixes"]
        rest = ", ".join(["game, players, throws, winner, snapshot, checksum", *faces])
        totals = ", ".join(f"{face} = (SELECT sum({face}) FROM matches)" for face in faces)
        sql(
            folder,
            f"""WITH RECURSIVE more (n) AS
                (SELECT 10 UNION SELECT n + 1 FROM more LIMIT {matches} - 10)
            INSERT INTO matches (key, {rest})
            SELECT 'copy ' || n, {rest} FROM more JOIN matches ON id = n % 10 + 1 ORDER BY n;
            UPDATE box SET {totals}""",
        )
    return file


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}
