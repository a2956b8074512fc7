"""The state folder as its one writer sees it: its lock, and a file that may need replacing."""

import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from controller.store.file import reading, writing
from controller.store.file.lock import Lock
from controller.store.sql import formats, queries
from controller.store.sql.faults import Damaged, Fault, Unavailable, as_faults
from controller.store.sql.progress import Progress, unwatched

CHECK_UP_TO = 512 * 1024  # bytes; checking a larger file whole would slow the start

T = TypeVar("T")

log = logging.getLogger(__name__)


class Folder:
    """Opens, checks and writes the save file. Every method but `close` may raise a Fault."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / reading.FILE_NAME
        # Left by a backup that met damage, since only the holder of the lock may move the file.
        self._check_request = reading.side_file(self.path, ".check")
        self._salvaged = reading.side_file(self.path, ".salvaged")
        self._lock = Lock(folder)
        self._writer: writing.Writer | None = None
        self._unconverted: Unavailable | None = None  # why the file still has an older format

    @property
    def connected(self) -> bool:
        """Whether a commit can go ahead without a `load` first."""
        return self._writer is not None and not self.needs_attention

    @property
    def needs_attention(self) -> bool:
        """Whether the file has been deleted, replaced or reported as damaged."""
        try:
            there = self._writer.attached if self._writer else self.path.exists()
            return not there or self._check_request.exists()
        except OSError:
            return True

    def load(
        self, progress: Progress = unwatched, check_whole: bool = False
    ) -> queries.Saved | None:
        """Take the lock, check the file and convert it if it is old; None if there is none yet."""
        self.disconnect()
        self._unconverted = None
        with as_faults():
            self._lock.take()
            if not self.path.exists() and self._salvaged.exists():
                writing.set_aside(self.path)  # any side files that the damaged file left behind
                self._move_salvaged_into_place()
            if reading.status(self.path) is None:
                if reading.side_file(self.path, reading.LOG).exists():
                    raise Damaged("only its log is left")
                return None
        with reading.opened(self.path) as db:
            if check_whole or self._check_request.exists():
                reading.check_file(db)
                self._check_request.unlink(missing_ok=True)
            elif self.path.stat().st_size <= CHECK_UP_TO:
                reading.check_pages(db)
            if formats.version(db) == formats.latest():
                return queries.saved(db)
        self._convert(progress)
        return reading.read(self.path, queries.saved, progress)

    def prepare(self) -> None:
        """Make the file if there is none, and see that it can be written. Call `load` first."""
        with as_faults():
            if not self.path.exists():
                writing.create(self.path)
            self._check_writable()
            if self._unconverted:
                raise self._unconverted

    def read(self, query: reading.Query[T]) -> T:
        """Run a query on the file as it is now."""
        if not self.connected:
            self.disconnect()
        return reading.read(self.path, query)

    def commit(
        self, change: reading.Query[T], before_syncs: Callable[[int], None] = lambda count: None
    ) -> T:
        """Make a change in one durable transaction."""
        with reading.check_file_on_sql_error(self.path):
            self._writer = self._writer or writing.Writer(self.path)
            return self._writer.commit(change, before_syncs)

    def ask_for_check(self) -> None:
        """Have the box that holds the lock check the whole file, at its next save or start."""
        with as_faults():
            self._check_request.touch()

    def replace_damaged(self, damage: Damaged, progress: Progress = unwatched) -> None:
        """Set the file aside, and put what can be read of it in a new one.

        The new file is made first, so after a power cut `load` repeats or finishes the job.
        """
        from controller.store.file.salvage import (
            rebuild,  # with the merge, too much for every start
        )

        self.disconnect()
        with as_faults():
            self._lock.take()
            try:
                with as_faults(), writing.drafted(self._salvaged) as draft:
                    lost = rebuild(self.path, draft, progress)
                writing.sync_folder(self.path.parent)
            except (Fault, MemoryError) as fault:
                lost = f"nothing was salvaged ({fault})"
            aside = writing.set_aside(self.path)
            self._move_salvaged_into_place()
        log.warning("%s is damaged (%s); it is kept as %s; %s", self.path, damage, aside.name, lost)

    def disconnect(self) -> None:
        if self._writer:
            self._writer.close()
            self._writer = None

    def close(self) -> None:
        self.disconnect()
        self._lock.release()

    def _move_salvaged_into_place(self) -> None:
        if self._salvaged.exists():
            self._salvaged.replace(self.path)
        self._check_request.unlink(missing_ok=True)

    def _check_writable(self) -> None:
        if not all(os.access(path, os.W_OK) for path in (self.path, self.path.parent)):
            raise Unavailable("it is read-only")

    def _convert(self, progress: Progress) -> None:
        """Convert the file in place. If the disk refuses, it can still be read as it is."""
        from controller.store.file.converting import convert  # once after an upgrade

        try:
            with reading.check_file_on_sql_error(self.path):
                self._check_writable()
                convert(self.path, progress)
        except Unavailable as fault:
            self._unconverted = fault
