"""Why a file cannot be used. Each kind is treated differently, so they must not be confused."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class Fault(Exception):
    notice: str | None = None  # for the screen: at most four lines of 21 characters


class Unavailable(Fault):
    """The file may be sound, but the disk is full, read-only or failing. Try again later."""


class Newer(Fault):
    notice = "Saved games are from a newer dicetable. Update it to save again."


class Damaged(Fault):
    notice = "The saved games file was damaged. Starting a new one."


class Empty(Damaged):
    notice = "The saved games file was empty. Starting a new one."


# SQLITE_ERROR is a missing table or column.
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
}


@contextmanager
def as_faults() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unavailable(error.strerror or error) from error
    except sqlite3.Error as error:
        # Python's own complaint, about text that is not UTF-8, has no code.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        raise (Damaged if code in _DAMAGE else Unavailable)(error) from error
    except (TypeError, ValueError) as error:  # a row is missing, or holds the wrong kind of value
        raise Damaged(error) from error
