"""Opens the store and the hardware for play, and shows progress while an old file is converted."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from controller.catalog import GAMES
from controller.store import Store, TimeSource
from hal.clock import trusted_time
from hal.ports import Edge, Hardware

REPORT_EVERY = 0.1  # seconds; a conversion that is over sooner is not shown at all
BACKUP_REQUEST = "DICETABLE_BACKUP_REQUEST"  # names the file that the image's backup.path watches


@contextmanager
def store_and_hardware(
    folder: Path, open_hardware: Callable[[], AbstractContextManager[Hardware]]
) -> Iterator[tuple[Store, Hardware]]:
    """Open both, the store first: its lock stops a second process before that touches a pin."""
    with ExitStack() as stack:
        hardware = cache(lambda: stack.enter_context(open_hardware()))
        reported_at = time.monotonic()

        def progress(share: float) -> None:
            nonlocal reported_at
            if time.monotonic() - reported_at >= REPORT_EVERY:
                _report(hardware(), share)
                reported_at = time.monotonic()

        store = Store(folder, GAMES, TimeSource(wall=trusted_time), progress)
        store.after_result = _request_backup
        with closing(store):
            yield store, hardware()


def _request_backup() -> None:
    """On the image, have the drive's backup refreshed. Play goes on even if it cannot be."""
    if file := os.environ.get(BACKUP_REQUEST):
        with suppress(OSError):
            Path(file).touch()


def _report(hardware: Hardware, share: float) -> None:
    """Show how far the conversion has got, feed the watchdog, and discard any presses."""
    from controller.oled.converting import picture  # once after an upgrade

    hardware.display.show(picture(share))
    if hardware.watchdog:
        hardware.watchdog.feed()
    # An impatient press must not throw dice later on, in a match that nobody has seen yet.
    for event in hardware.buttons.wait(hardware.now()):
        if isinstance(event, Edge) and not event.down:
            hardware.down_at_start -= {event.button}
