"""Reading the file without changing or creating anything, even after a crash.

An ordinary connection will not do. It makes side files, needs a folder it can write, and on
closing rewrites the file, which may belong to a newer release.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from controller.errors import StoreError
from controller.store import tables
from controller.store.faults import Damaged, Empty, Fault, Newer, as_faults
from controller.store.history import History

FILE_NAME = "matches.db"
LOG, INDEX = "-wal", "-shm"  # SQLite's side files
ATTEMPTS = 20

T = TypeVar("T")


def read_history(folder: Path) -> History:
    path = folder / FILE_NAME
    try:
        with as_faults():
            return _history_once_still(path)
    except Newer as fault:
        raise StoreError(f"{path} {fault}: upgrade dicetable to read it") from fault
    except Damaged as fault:
        raise StoreError(
            f"{path} is damaged ({fault}): restore a backup, or move it away to start afresh"
        ) from fault
    except Fault as fault:
        raise StoreError(
            f"cannot read {path} ({fault}): check --state-dir and the folder's permissions"
        ) from fault


def read(path: Path, query: Callable[[sqlite3.Connection], T]) -> T:
    """Run a query on one consistent state of the file, or raise a Fault."""
    with as_faults():
        size = path.stat().st_size
        if size == 0:
            raise Empty("the file is empty")
        logged = _has_log(path)
        options = "mode=ro" if logged else "immutable=1"
        if side_file(path, INDEX).exists():
            options += "&readonly_shm=1"
        uri = f"{path.absolute().as_uri()}?{options}"
        with closing(sqlite3.connect(uri, uri=True, timeout=1)) as db:
            db.execute("BEGIN")
            version = _pragma(db, "user_version")
            if version > tables.FORMAT:
                raise Newer(f"is from a newer release (format {version}, not {tables.FORMAT})")
            if version < 1:
                raise Damaged("it is not a dicetable file")
            if not logged and size % _pragma(db, "page_size"):  # SQLite would pad it with zeros
                raise Damaged("it is cut short")
            return query(db)


def side_file(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def status(path: Path) -> tuple[int, int, int] | None:
    """Enough to tell whether a file has changed; None if there is none."""
    try:
        found = path.stat()
    except FileNotFoundError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def _history_once_still(path: Path) -> History:
    """A box that starts or stops under a reader can spoil its read, so then it reads again."""
    for _ in range(ATTEMPTS):
        before = status(path), status(side_file(path, INDEX))
        if before[0] is None:
            return History([])
        try:
            history = _history(path)
        except (Fault, OSError):
            if (status(path), status(side_file(path, INDEX))) == before:
                raise
        else:
            if status(path) == before[0]:
                return history
    raise StoreError(f"{path} keeps changing: try again")


def _history(path: Path) -> History:
    def query(db: sqlite3.Connection) -> History:
        return tables.read_history(db, None, {})

    if not _has_log(path) or side_file(path, INDEX).exists():
        return read(path, query)
    # A log cannot be read without an index, so let SQLite build that beside a copy.
    import shutil
    import tempfile

    with tempfile.TemporaryDirectory() as spare:
        for file in (path, side_file(path, LOG)):
            shutil.copyfile(file, Path(spare, file.name))
        return read(Path(spare, path.name), query)


def _has_log(path: Path) -> bool:
    """Whether the log has a header and something after it.

    A power cut can leave one that has not. It holds nothing, but a read-only connection
    would retry it for ten seconds and then fail.
    """
    try:
        with side_file(path, LOG).open("rb") as log:
            start = log.read(33)
    except FileNotFoundError:
        return False
    page_size = int.from_bytes(start[8:12])
    return len(start) == 33 and start.startswith(b"\x37\x7f\x06") and page_size.bit_count() == 1


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])
