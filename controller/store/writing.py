"""Everything that changes the folder: making the file, durable commits, setting a file aside."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count
from pathlib import Path

from controller.store import tables
from controller.store.reading import INDEX, LOG, side_file, status

LOG_LIMIT = 512 * 1024  # bytes; the log is read at every start that follows a power cut
PARTS = ("", LOG, INDEX, "-journal")

Change = Callable[[sqlite3.Connection], None]


class Writer:
    """A connection to a sound file. A commit is on disk when it returns, in at most two syncs.

    Most take one, of the log. Two kinds would take three if left to SQLite: the first in a new
    log, and the one that folds a full log into the file. Each shares a sync instead.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self._log = side_file(path, LOG)
        self._inode = path.stat().st_ino
        self._log_is_new = not self._log.exists()
        self._may_fold = False  # the first commit has the folder to sync as well
        # Readers never hold up a commit. The timeout is for another program that is writing.
        self._db = sqlite3.connect(path, timeout=0.05, isolation_level=None)
        try:
            self._db.executescript(f"""
                PRAGMA journal_mode = WAL;
                PRAGMA synchronous = FULL;
                PRAGMA fullfsync = ON; -- macOS's plain fsync stops at the drive's cache
                PRAGMA wal_autocheckpoint = 0;
                PRAGMA cache_size = 16; -- pages; a save touches a few, and memory should stay flat
                PRAGMA journal_size_limit = {LOG_LIMIT};
            """)
        except BaseException:
            self.close()
            raise

    @property
    def attached(self) -> bool:
        """False once the file is deleted or replaced: commits would succeed, and be lost."""
        found = status(self._path)
        logging = self._log_is_new or status(self._log) is not None
        return found is not None and found[0] == self._inode and logging

    def commit(self, change: Change) -> None:
        """After an error, close this writer and make another."""
        fold = self._may_fold and self._log.stat().st_size > LOG_LIMIT
        if self._log_is_new:
            # No older log lies under this one, so its header needs no sync of its own.
            self._transact(change, synchronous="OFF")
            self._sync_log()
        elif fold:
            # A checkpoint begins by syncing the log, unless a reader is in its way.
            self._transact(change, synchronous="NORMAL")
            busy, logged, folded = self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if busy or folded < logged:
                self._sync_log()
        else:
            self._transact(change)
        self._log_is_new = False
        self._may_fold = not fold  # the next commit restarts the log, which takes a sync

    def close(self) -> None:
        self._db.close()

    def _transact(self, change: Change, synchronous: str = "FULL") -> None:
        self._db.execute(f"PRAGMA synchronous = {synchronous}")
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                change(self._db)
                # SQLite skips a commit that changes nothing, sync and all, and a retry after
                # a failed sync is just that. This always counts as a change.
                self._db.execute(f"PRAGMA user_version = {tables.FORMAT}")
        finally:
            self._db.execute("PRAGMA synchronous = FULL")

    def _sync_log(self) -> None:
        self._transact(lambda db: None)


def create(path: Path) -> None:
    """The file appears whole or not at all, so an empty one is always a fault."""
    draft = side_file(path, ".new")
    for part in PARTS:
        side_file(draft, part).unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as db:
        db.executescript(f"""
            PRAGMA journal_mode = OFF;
            PRAGMA synchronous = OFF;
            {tables.SCHEMA}
            PRAGMA journal_mode = WAL;
        """)
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.rename(path)


def set_aside(path: Path) -> Path:
    """Move the file and its side files to an unused name, under which they still open together."""
    names = (side_file(path, f".damaged-{number}") for number in count(1))
    aside = next(n for n in names if not any(os.path.lexists(side_file(n, p)) for p in PARTS))
    for part in PARTS:  # the file first: without its log it could pass for sound
        if side_file(path, part).exists():
            side_file(path, part).rename(side_file(aside, part))
    return aside
