"""gpiozero pins straight on the kernel's GPIO lines. Nothing polls, and there is no thread.

The kernel stamps each edge and queues it. The loop sleeps on those queues, and hands the edges to
gpiozero's callbacks itself.
"""

import logging
import os
import time
import weakref
from collections import deque
from select import select
from typing import Any

from gpiozero.pins.local import LocalPiFactory, LocalPiPin

from hal.pi.line import EDGES, INPUT, OUTPUT, PULLS, GpioLine
from hal.pi.pinout import ANY_PI
from hal.pi.pulses import Pulses
from hal.ports import NEVER, Event

log = logging.getLogger(__name__)

EDGE_LOST_AFTER = 0.02  # seconds; the kernel normally queues an edge within about 0.1 ms


class KernelFactory(LocalPiFactory):  # type: ignore[misc]
    """A gpiozero pin factory for /dev/gpiochipN."""

    def __init__(self, chip: int) -> None:
        super().__init__()
        self.chip = chip
        self.pin_class = KernelPin
        self.watched: list[KernelPin] = []  # the pins with edge detection on

    def _get_revision(self) -> int:
        return ANY_PI


class KernelPin(LocalPiPin):  # type: ignore[misc]
    """A gpiozero pin that holds its GPIO line from its first use until `close`."""

    def __init__(self, factory: KernelFactory, info: Any) -> None:
        super().__init__(factory, info)
        self._line: GpioLine | None = None
        self._function, self._pull, self._edges = "input", "", "both"
        self._state = 0.0  # of an output: its level, or with PWM its duty cycle
        self._frequency: float | None = None
        self._pulses: Pulses | None = None
        self._reported_low = self._complained = False

    def close(self) -> None:
        if self._line is not None:
            self.when_changed = None
            self.frequency = None
            self.function = "input"
            self._line.close()
            self._line = None

    def fileno(self) -> int:
        return self._claimed().fileno()

    def report_edges(self, queued: bool) -> None:
        """Call `when_changed` for each edge that the kernel has queued.

        If the last edge was a fall but the line is high again, wait briefly for the rise as well.
        Otherwise the debouncer could take a spike for a press while its end is on the way.
        """
        if queued:
            self._report(self._claimed().take_edges())
        if self._reported_low and self._claimed().read():
            risen_by = time.monotonic()
            select([self], [], [], EDGE_LOST_AFTER)
            self._report(self._claimed().take_edges() or [(risen_by, True)])

    def _report(self, edges: list[tuple[float, bool]]) -> None:
        for at, level in edges:
            self._reported_low = not level
            self._call_when_changed(at, level)

    def _claimed(self) -> GpioLine:
        return self._line or self._configure()

    def _configure(self) -> GpioLine:
        edges = self._edges if self in self.factory.watched else "none"
        flags = OUTPUT if self._function == "output" else INPUT | PULLS[self._pull] | EDGES[edges]
        if self._line is None:
            chip = f"/dev/gpiochip{self.factory.chip}"
            self._line = GpioLine(chip, self._number, flags, bool(self._state))
        else:
            self._line.configure(flags, bool(self._state))
        return self._line

    def _drive(self) -> None:
        if self._pulses is None:
            self._claimed().write(bool(self._state))
            return
        try:
            self._pulses.play(self._frequency or 0, self._state)
        except OSError as error:  # a box without sound is better than none
            if not self._complained:
                log.warning("no more sound on %s: the buzzer's process is gone (%s)", self, error)
            self._complained = True

    # What follows is gpiozero's interface for a pin.

    def output_with_state(self, state: float) -> None:
        self._state = state
        self.function = "output"

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        self._function = value
        self._configure()

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, value: str) -> None:
        self._pull = value
        self._configure()

    def _get_state(self) -> float:
        return self._state if self._function == "output" else self._claimed().read()

    def _set_state(self, value: float) -> None:
        self._state = value
        self._drive()

    def _get_frequency(self) -> float | None:
        return self._frequency

    def _set_frequency(self, value: float | None) -> None:
        self._frequency = value
        if value and self._pulses is None:
            self._pulses = Pulses(self.fileno())
        elif not value and self._pulses is not None:
            self._pulses.close()
            self._pulses, self._state = None, 0.0
        if self._pulses is not None:
            self._drive()

    def _get_edges(self) -> str:
        return self._edges

    def _set_edges(self, value: str) -> None:
        self._edges = value
        self._configure()

    def _enable_event_detect(self) -> None:
        self.factory.watched.append(self)
        self._configure()

    def _disable_event_detect(self) -> None:
        self.factory.watched.remove(self)
        self._configure()


class KernelInbox:
    """The Buttons port: one `select` waits for both the pins' edges and other threads' events."""

    def __init__(self, factory: KernelFactory) -> None:
        self._pins = factory.watched
        self._events: deque[Event] = deque()
        self._wakeup = os.eventfd(0, os.EFD_NONBLOCK | os.EFD_CLOEXEC)
        # Not closed with the pins, since another thread may still call `put` after that.
        weakref.finalize(self, os.close, self._wakeup)

    def put(self, event: Event) -> None:
        self._events.append(event)
        os.eventfd_write(self._wakeup, 1)

    def wait(self, until: float) -> list[Event]:
        while True:
            timeout = None if until == NEVER else max(0.0, until - time.monotonic())
            sources: list[Any] = [self._wakeup, *self._pins]
            ready = select(sources, [], [], timeout)[0]
            if self._wakeup in ready:
                os.eventfd_read(self._wakeup)
            for pin in self._pins:
                pin.report_edges(queued=pin in ready)
            if self._events or time.monotonic() >= until:
                return [self._events.popleft() for _ in range(len(self._events))]
