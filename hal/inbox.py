"""The queue between the threads that see edges and the loop that acts on them."""

import time
from contextlib import suppress
from queue import Empty, SimpleQueue

from hal.ports import Event


class Inbox:
    def __init__(self) -> None:
        self._queue: SimpleQueue[Event] = SimpleQueue()

    def put(self, event: Event) -> None:
        self._queue.put(event)

    def wait(self, until: float | None) -> list[Event]:
        timeout = None if until is None else max(0.0, until - time.monotonic())
        events = []
        with suppress(Empty):
            events.append(self._queue.get(timeout=timeout))
            while True:
                events.append(self._queue.get_nowait())
        return events
