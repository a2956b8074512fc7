"""Matches and preferences in one SQLite file. docs/saving.md describes the file and its faults."""

from controller.store.history import History, Result
from controller.store.reading import read_history
from controller.store.store import Store

__all__ = ["History", "Result", "Store", "read_history"]
