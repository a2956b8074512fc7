"""The queue between the threads that see edges and the loop that acts on them."""

import time
from contextlib import suppress
from queue import Empty, Queue

from hal.ports import NEVER, Event


class Inbox:
    """The Buttons port, as a thread-safe queue."""

    def __init__(self) -> None:
        # Not SimpleQueue: on Python 3.11 its get() can miss a tiny timeout and block for ever.
        self._queue: Queue[Event] = Queue()

    def put(self, event: Event) -> None:
        self._queue.put(event)

    def wait(self, until: float) -> list[Event]:
        timeout = None if until == NEVER else max(0.0, until - time.monotonic())
        events = []
        with suppress(Empty):
            events.append(self._queue.get(timeout=timeout))
            while True:
                events.append(self._queue.get_nowait())
        return events
