"""Connects the USB panel to the ports: its lights, its buzzer and its buttons' edges."""

import os
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING

from hal.ports import Button, Buttons
from hal.usb.protocol import PATIENCE, Conversation, Report, ReportParser, volume_line

if TYPE_CHECKING:
    from serial import Serial

SCAN_EVERY = 0.5  # also the wait before the first scan, which keeps it out of start-up
LISTEN_EVERY = 0.1
_SILENCE = (0, 1.0)


class UsbPanel:
    """The Lights and Buzzer ports. They only record what is wanted, so a panel may come and go."""

    def __init__(self, buttons: Buttons) -> None:
        self.connected = Event()  # set while presses count
        self._buttons = buttons
        self._lit: frozenset[Button] = frozenset()
        self._tone = _SILENCE
        self._changed = Event()
        self._closing = Event()
        self._talking = Lock()  # the reader and the writer share a Conversation

    def light(self, lit: frozenset[Button]) -> None:
        if lit != self._lit:
            self._lit = lit
            self._changed.set()

    def tone(self, hertz: int, volume: float = 1.0) -> None:
        tone = (hertz, volume) if hertz > 0 and volume > 0 else _SILENCE
        if tone != self._tone:
            self._tone = tone
            self._changed.set()

    def close(self) -> None:
        self._closing.set()
        self._changed.set()

    def run(self, port: str) -> None:
        """Find a panel, talk to it until it is unplugged, and repeat until `close`."""
        if self._closing.wait(SCAN_EVERY):
            return
        from hal.usb.search import Search

        with closing(Search(port)) as search:
            while True:
                if found := search.poll(time.monotonic()):
                    with suppress(OSError), found:  # unplugging raises OSError
                        self._read(found)
                if self._closing.wait(LISTEN_EVERY if search.listening else SCAN_EVERY):
                    return

    def _read(self, port: "Serial") -> None:
        """Queue the panel's edges until it goes silent, then release its buttons."""
        parser, over = ReportParser(), Event()
        talk = Conversation(int.from_bytes(os.urandom(2)), time.monotonic())
        # A second thread, since Windows has no sure way to wake a read when a tone is due.
        writer = Thread(target=self._write, args=(port, talk, over), name="usb-out", daemon=True)
        writer.start()
        try:
            while not over.is_set() and time.monotonic() - talk.heard_at < PATIENCE:
                data = port.read(port.in_waiting or 1)
                now = time.monotonic()
                for message in parser.feed(data):
                    if isinstance(message, Report):
                        with self._talking:
                            edges = talk.hear(message, now)
                        (self.connected.set if talk.live else self.connected.clear)()
                        for edge in edges:
                            self._buttons.put(edge)
        finally:
            self.connected.clear()
            with self._talking:
                edges = talk.forget(time.monotonic())
            for edge in edges:
                self._buttons.put(edge)
            over.set()
            self._changed.set()
            writer.join()

    def _write(self, port: "Serial", talk: Conversation, over: Event) -> None:
        """Send an order on each change, and as a heartbeat, until `over` is set or we close."""

        def send(lit: frozenset[Button], hertz: int, volume: float) -> None:
            with self._talking:
                line = talk.say(lit, hertz, time.monotonic())
            port.write(volume_line(volume) + line)

        with suppress(OSError):
            while True:
                self._changed.clear()  # before anything is looked at, or a change could be missed
                if over.is_set():
                    return
                if self._closing.is_set():
                    send(frozenset(), *_SILENCE)
                    break
                send(self._lit, *self._tone)
                with self._talking:
                    pause = talk.pause(time.monotonic())
                self._changed.wait(pause)
        over.set()
        port.cancel_read()


@contextmanager
def open_panel(port: str, buttons: Buttons) -> Iterator[UsbPanel]:
    """Look for a panel on `port`, "auto" or a device path, for as long as the block lasts."""
    panel = UsbPanel(buttons)
    thread = Thread(target=panel.run, args=(port,), name="usb", daemon=True)
    thread.start()
    try:
        yield panel
    finally:
        panel.close()
        thread.join(timeout=2)  # a stuck driver must not hang the exit; the panel goes dark alone
