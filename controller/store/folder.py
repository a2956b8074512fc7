"""The state folder as the one player sees it: its lock, and a file that may need replacing."""

import os
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from controller.store import reading, tables, writing
from controller.store.faults import Damaged, Unavailable, as_faults
from controller.store.lock import Lock

CHECK_UP_TO = 512 * 1024  # bytes; checking a larger file whole would slow the start

T = TypeVar("T")


class Folder:
    """Every method but `close` may raise a Fault."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / reading.FILE_NAME
        self._lock = Lock(folder)
        self._writer: writing.Writer | None = None

    @property
    def connected(self) -> bool:
        with as_faults():
            return self._writer is not None and self._writer.attached

    def load(self) -> tables.Saved | None:
        """Take the lock and check the file; None if there is none yet."""
        self.disconnect()
        with as_faults():
            self._lock.take()
            if reading.status(self.path) is not None:
                return self.read(self._check_and_load)
            if reading.side_file(self.path, reading.LOG).exists():
                raise Damaged("only its log is left")
            return None

    def prepare(self) -> None:
        """Make the file if there is none, and see that it can be written. Call `load` first."""
        with as_faults():
            if not self.path.exists():
                writing.create(self.path)
            if not all(os.access(path, os.W_OK) for path in (self.path, self.path.parent)):
                raise Unavailable("it is read-only")

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return reading.read(self.path, query)

    def commit(self, change: writing.Change) -> None:
        with as_faults():
            self._writer = self._writer or writing.Writer(self.path)
            self._writer.commit(change)

    def set_aside(self) -> Path:
        self.disconnect()
        with as_faults():
            self._lock.take()
            return writing.set_aside(self.path)

    def disconnect(self) -> None:
        if self._writer:
            self._writer.close()
            self._writer = None

    def close(self) -> None:
        self.disconnect()
        self._lock.release()

    def _check_and_load(self, db: sqlite3.Connection) -> tables.Saved:
        if self.path.stat().st_size <= CHECK_UP_TO:
            (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise Damaged(" ".join(verdict.split()))
        return tables.read_saved(db)
