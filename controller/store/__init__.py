"""Matches, players and preferences in one SQLite file. docs/save-file.md describes it."""

from controller.store.evening import TimeSource
from controller.store.faults import FileNotice
from controller.store.history import CoachFigures, History, PastGame, Place, Result
from controller.store.players import Hints, Player, Roster
from controller.store.standings import Standing, Standings
from controller.store.store import Store

__all__ = [
    "CoachFigures",
    "FileNotice",
    "Hints",
    "History",
    "PastGame",
    "Place",
    "Player",
    "Result",
    "Roster",
    "Standing",
    "Standings",
    "Store",
    "TimeSource",
]
