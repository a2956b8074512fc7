"""What is remembered of each match once it has left the screen."""

from typing import Any, NamedTuple

from controller.rules.match import Match
from controller.store.players import Roster


class Place(NamedTuple):
    """Who had a seat at the last move, and their score."""

    person: str | None = None  # a player's key; None for a guest or the box
    box: bool = False  # also where it has played for someone who left
    score: int | None = None  # None if it could not be read


class Result(NamedTuple):
    game: str  # may be one that this release does not have
    players: int
    throws: int
    winner: int | None  # a seat that has a Place, numbered from 1; None if unfinished
    seats: tuple[Place | None, ...] = ()  # None is an empty seat
    record: str | None = None  # what its scores compete under for a personal best
    evening: int | None = None  # of its last move, as is the date
    date: str | None = None

    @classmethod
    def of(cls, match: Match[Any], evening: int | None = None, date: str | None = None) -> "Result":
        def place(seat: int) -> Place:
            return Place(match.person_at(seat), match.credited_to_computer(seat), match.score(seat))

        present = match.present
        return cls(
            match.game.name,
            len(present),
            match.throws,
            None if match.winner is None else match.winner + 1,
            tuple(place(seat) if seat in present else None for seat in range(len(match.seats))),
            match.game.record_name(match.rules),
            evening,
            date,
        )


class History(NamedTuple):
    matches: tuple[Result, ...] = ()  # oldest first
    faces: tuple[int, ...] = (0,) * 6  # over every match, listed or not
    total: int = 0  # matches, listed or not
    players: Roster = Roster()
