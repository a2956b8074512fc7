"""The host's half of the protocol in docs/usb-panel.md: bytes in, edges out, and no I/O."""

import re
from binascii import crc32
from typing import NamedTuple

from hal.ports import HOLDS, Button, Edge, duty_cycle

VERSION = 1
MAX_LINE = 64  # with its ending
SEQUENCES = 0x10000
HEARTBEAT = 0.25
# For ASK_FOR seconds after a press, orders are sent more often, to time a long press closely.
ASK_EVERY, ASK_FOR = 0.05, 3.0
PATIENCE = 1.0  # seconds after which a silent panel counts as gone, and an answer as stale
COLUMNS = dict(zip((Button.ROLL, *HOLDS, Button.MENU), "R12345M", strict=True))

_NAME = b"dicetable-panel "
_ANY_VERSION = _NAME + rb"(\d+)(?: (.*))?"
_FIELDS = rb"([0-9a-f]{4}) ([0-9a-f]{4}) ([0-9a-f]{4}|----) ([R-][1-][2-][3-][4-][5-][M-])"


class Report(NamedTuple):
    """A line from the panel, which says what buttons are down."""

    boot: int  # a random number, new each time the firmware starts
    sequence: int
    answers: int | None  # the sequence number of the last order that the panel obeyed
    down: frozenset[Button]


class OtherVersion(NamedTuple):
    """A line from a panel that speaks another version of the protocol."""

    version: int


def seal(text: bytes) -> bytes:
    """Append the CRC and the line ending."""
    return b"%s %08x\r\n" % (text, crc32(text))


def order(sequence: int, lit: frozenset[Button], hertz: int) -> bytes:
    """Return the line that sets the panel's lights and tone."""
    lights = "".join(mark if button in lit else "-" for button, mark in COLUMNS.items())
    hertz = min(max(hertz, 20), 20_000) if hertz > 0 else 0
    return seal(f"host {sequence:04x} {lights} {hertz}".encode())


def volume_line(volume: float) -> bytes:
    """Return the line that sets the next order's volume, if not full. Older firmware ignores it."""
    return seal(b"duty %04x" % round(duty_cycle(volume) * 0x10000)) if volume < 1 else b""


def _parse(line: bytes) -> Report | OtherVersion | None:
    line = line[max(line.rfind(_NAME), 0) :].rstrip(b"\r")  # skip noise or half a line before it
    text = line[:-9]
    if seal(text) != line + b"\r\n" or not (named := re.fullmatch(_ANY_VERSION, text)):
        return None
    if int(named[1]) != VERSION:
        return OtherVersion(int(named[1]))
    if not (fields := re.fullmatch(_FIELDS, named[2] or b"")):
        return None
    boot, sequence, answers, marks = (field.decode() for field in fields.groups())
    return Report(
        int(boot, 16),
        int(sequence, 16),
        None if answers == "----" else int(answers, 16),
        frozenset(button for button, mark in COLUMNS.items() if mark in marks),
    )


class ReportParser:
    """Finds the panel's valid lines in a stream of bytes, however that is split into reads."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> list[Report | OtherVersion]:
        *lines, self._rest = (line[1 - MAX_LINE :] for line in (self._rest + data).split(b"\n"))
        return [message for line in lines if (message := _parse(line))]


class Conversation:
    """Decides which reports to believe.

    A report is live if it answers an order sent within PATIENCE, which nothing left over in a
    buffer can do. A press is a difference between two live reports from one run of the firmware.

    Reports carry no time, and any may be delayed. But one that answers an order was made after
    that order was sent, so its buttons were still down then. A long press needs such evidence.
    """

    def __init__(self, first_sequence: int, now: float) -> None:
        self.heard_at = now  # of the last report that was not a repeat
        self._sequence = first_sequence
        self._sent: dict[int | None, float] = {}
        self._last: Report | None = None
        self._pressed: dict[Button, float] = {}  # down, and when each was seen to go down

    @property
    def live(self) -> bool:
        return self._last is not None

    def pause(self, now: float) -> float:
        """Return the longest wait before the next order."""
        return ASK_EVERY if any(now - at < ASK_FOR for at in self._pressed.values()) else HEARTBEAT

    def say(self, lit: frozenset[Button], hertz: int, now: float) -> bytes:
        """Return the next order, and note when it was sent."""
        sequence, self._sequence = self._sequence, (self._sequence + 1) % SEQUENCES
        self._sent = {number: at for number, at in self._sent.items() if now - at < PATIENCE}
        self._sent[sequence] = now
        return order(sequence, lit, hertz)

    def hear(self, report: Report, now: float) -> list[Edge]:
        """Take a report, and return the edges that it shows."""
        last = self._last
        same_run = last is not None and report.boot == last.boot
        if last and same_run and (last.sequence - report.sequence) % SEQUENCES < SEQUENCES // 2:
            return []
        self.heard_at = now
        live = report.answers in self._sent and now - self._sent[report.answers] < PATIENCE
        if last is None:
            self._last = report if live else None
            return []
        if not (live and same_run):
            return self.forget(now)
        self._last = report
        held = report.down.intersection(self._pressed)
        asked_at = self._sent[report.answers]
        still_down = [_edge(b, True, asked_at) for b in held if asked_at > self._pressed[b]]
        return still_down + self._change_to(held | (report.down - last.down), now)

    def forget(self, now: float) -> list[Edge]:
        """Release every button, and believe only answers to orders that are still to be sent."""
        self._last, self._sent = None, {}
        return self._change_to(frozenset(), now)

    def _change_to(self, pressed: frozenset[Button], now: float) -> list[Edge]:
        changed = pressed.symmetric_difference(self._pressed)
        self._pressed = {button: self._pressed.get(button, now) for button in pressed}
        return [_edge(button, button in pressed, now) for button in COLUMNS if button in changed]


def _edge(button: Button, down: bool, at: float) -> Edge:
    return Edge(button, down, at, "usb", clean=True, lagging=True)
