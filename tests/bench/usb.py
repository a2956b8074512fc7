"""The USB panel: the real firmware on desktop MicroPython, a pty, and the real host side.

Latency runs from closing a stand-in contact to the edge leaving the loop's inbox, less the 1 ms
that any button must be down. It leaves out what only hardware has: USB's 1 ms frames and the
Pico's slower processor. The buttons are pressed in turn, each again once its release has arrived,
and the presses are counted by the loop's debouncer. CPU is this process's, over wall time, with a
made-up /dev of 200 entries. Plugging in is timed until the lights are on and presses count, at
moments spread over the scan period.
"""

import statistics
import tempfile
import time
from collections import Counter
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

from pytest import MonkeyPatch

from hal.debounce import PRESS, Debouncer
from hal.inbox import Inbox
from hal.ports import Button
from hal.usb.link import SCAN_EVERY, open_panel
from hal.usb.protocol import COLUMNS
from tests.bench.figure import Figure, NotMeasuredError
from tests.hal.usb.rig import GIVE_UP, MICROPYTHON, NO_MICROPYTHON, Pico, Sockets

PRESSES = 2_000
PLUGS = 4
IDLE_FOR = 3


def measure():
    if not MICROPYTHON:
        raise NotMeasuredError(f"the USB part {NO_MICROPYTHON}")
    inbox = Inbox()
    with (
        tempfile.TemporaryDirectory() as folder,
        MonkeyPatch.context() as patch,
        closing(Sockets(Path(folder), patch)) as sockets,
        open_panel("auto", inbox) as panel,
    ):
        for number in range(200):
            (sockets.folder / f"tty{number}").touch()
        panel.light(frozenset({Button.ROLL}))
        yield idle("CPU while looking for a USB panel")
        yield plugging_in(sockets, panel)
        pico = sockets.plug(Pico(), "ttyACM1")
        assert panel.connected.wait(GIVE_UP)
        yield idle("CPU with an idle USB panel")
        yield from pressing(pico, inbox)


def idle(name):
    time.sleep(1)  # past the first scan's imports
    cpu, wall = time.process_time(), time.monotonic()
    time.sleep(IDLE_FOR)
    cpu, wall = time.process_time() - cpu, time.monotonic() - wall
    detail = f"{cpu * 1000:.1f} ms in {wall:.0f} s"
    return Figure(name, 100 * cpu / wall, "% of a core", detail, at_most=1, headline=False)


def plugging_in(sockets, panel):
    times = []
    for number in range(PLUGS):
        began = time.monotonic()
        sockets.plug(Pico(), f"ttyACM{number + 1}").wait_until_showing("R------")
        assert panel.connected.wait(GIVE_UP)
        times.append(time.monotonic() - began)
        sockets.unplug(f"ttyACM{number + 1}")
        time.sleep(SCAN_EVERY * (1 + (number + 0.2) / PLUGS))
    detail = f"slowest of {PLUGS}; quickest {min(times):.2f} s"
    return Figure(
        "Plugging a USB panel in, until it works",
        max(times),
        "s",
        detail,
        at_most=2,
        headline=False,
    )


def pressing(pico, inbox):
    debouncer, made, counted, delays = Debouncer(), Counter(), Counter(), []

    def take_events(until):
        events = inbox.wait(until)
        counted.update(p.button for p in debouncer.feed(events, time.monotonic()) if not p.long)

    def wait_for(button, down):
        """Wait until the button is seen down or up; a second without is a loss."""
        until = time.monotonic() + 1
        while (button in debouncer.down) != down and time.monotonic() < until:
            take_events(until)

    for button in islice(cycle(COLUMNS), PRESSES):
        wait_for(button, down=False)
        began = time.monotonic()
        pico.set(button, True)
        wait_for(button, down=True)
        delays.append((time.monotonic() - began - PRESS) * 1000)
        pico.set(button, False)
        made[button] += 1
    until = time.monotonic() + 0.5
    while time.monotonic() < until:
        take_events(until)

    detail = f"99th percentile {statistics.quantiles(delays, n=100)[-1]:.2f} ms"
    median = statistics.median(delays)
    yield Figure(
        "Delay that the USB panel adds to a press, median", median, "ms", detail, at_most=2
    )
    wrong = (made - counted).total() + (counted - made).total()
    detail = f"{made.total()} made, {counted.total()} counted"
    yield Figure("USB presses lost or doubled", wrong, "presses", detail, at_most=0, headline=False)
