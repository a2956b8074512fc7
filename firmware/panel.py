"""Reports the buttons, and obeys the host's orders for the lights and the buzzer."""

from os import urandom
from time import ticks_diff, ticks_us

import lines
import pins
from contact import Contact
from machine import PWM, Pin

HEARTBEAT_US = 250_000
HOST_GONE_US = 1_000_000
QUIET_US = 300_000  # longer than any gap between a host's orders
REPEAT_WINDOW = 256  # an order up to this far behind the last is a repeat; further, a new host's
BYTES_A_PASS = 8  # so that a flood of input cannot keep us from the buttons
ENTER_CTRL_C = b"\r\x03"  # the way back to the REPL, and the first thing that mpremote sends


class Timer:
    """A one-shot timer. Once expired it stays so, even when the tick counter wraps."""

    def __init__(self, length):
        self._length = length
        self._since = None

    def start(self, now):
        self._since = now

    def running(self, now):
        if self._since is not None and ticks_diff(now, self._since) >= self._length:
            self._since = None
        return self._since is not None


class Panel:
    """The panel's buttons, lights and buzzer, and its side of the conversation with the host."""

    def __init__(self, usb):
        self._usb = usb
        inputs = [Pin(number, Pin.IN, Pin.PULL_UP) for number in pins.BUTTONS]
        self._lights = [Pin(number, Pin.OUT, value=0) for number in pins.LIGHTS]
        self._buzzer = None
        self._tone = (0, 0)
        self._duty = lines.LOUDEST  # for an order on the next line
        self._contacts = [Contact(pin) for pin in inputs]  # last, so the pull-ups have risen
        self._boot = int.from_bytes(urandom(2), "big")
        self._sequence = 0
        self._answers = None  # the number of the last order, while there is a host
        self._news = False  # something has changed that the host has not been told
        self._received = self._unsent = b""
        self._beat = Timer(HEARTBEAT_US)
        self._host = Timer(HOST_GONE_US)
        self._busy = Timer(QUIET_US)  # while it runs, a Ctrl-C is taken for line noise
        self.repl_wanted = False

    def step(self):
        """Poll the buttons and the port once. It never waits, and allocates only for a line."""
        now = ticks_us()
        for contact in self._contacts:
            self._news |= contact.sample(now)
        self._listen(now)
        if self._answers is not None and not self._host.running(now):
            self._answers = None
            self.rest()
        self._speak(now)

    def rest(self):
        """Switch the lights and the buzzer off."""
        self._show([False] * len(self._lights), 0)

    def _listen(self, now):
        """Read a few bytes from the host, and obey the order that they complete."""
        self._busy.running(now)  # lets it expire before the tick counter wraps
        for _ in range(BYTES_A_PASS):
            byte = self._usb.read_byte()
            if not byte:
                return
            self._received = self._received[1 - lines.MAX_LINE :] + byte
            if self._received.endswith(ENTER_CTRL_C) and not self._busy.running(now):
                self.repl_wanted = True
                return  # what follows is for the REPL
            if byte > b"~":  # noise; plain text may just be an echo from a port being opened
                self._busy.start(now)
            elif byte == b"\n":
                line, self._received = self._received, b""
                order = lines.order(line)
                if order:
                    self._obey(now, *order)
                self._duty = lines.duty(line)

    def _obey(self, now, sequence, lit, hertz):
        last = self._answers
        if last is None or (last - sequence) % lines.SEQUENCES >= REPEAT_WINDOW:
            self._answers, self._news = sequence, True
            self._host.start(now)
            self._busy.start(now)
            self._show(lit, hertz)

    def _show(self, lit, hertz):
        for i, light in enumerate(self._lights):
            light.value(lit[i])
        duty = self._duty if hertz else 0
        if (hertz, duty) != self._tone:
            self._tone = (hertz, duty)
            if self._buzzer is None:
                # Not at start-up: while USB enumerates, an early RP2040 borrows GP15 for 1 ms and
                # then puts back the settings that it found, which would undo ours.
                self._buzzer = PWM(Pin(pins.BUZZER), freq=440, duty_u16=0)
            if hertz:
                self._buzzer.freq(hertz)
            self._buzzer.duty_u16(duty)

    def _speak(self, now):
        """Send a report if something has changed or a heartbeat is due."""
        # Nothing is queued: while the port is full, changes merge into the next report.
        if (not self._beat.running(now) or self._news) and not self._unsent:
            down = [contact.down for contact in self._contacts]
            self._unsent = lines.report(self._boot, self._sequence, self._answers, down)
            self._sequence = (self._sequence + 1) % lines.SEQUENCES
            self._news = False
            self._beat.start(now)
        # "Writable" promises space for one byte, and a longer write may block for 500 ms.
        # Only a host that is talking can be relied on to be reading.
        size = 1 if self._answers is None else lines.MAX_LINE
        while self._unsent and self._usb.writable():
            self._usb.write(self._unsent[:size])
            self._unsent = self._unsent[size:]
