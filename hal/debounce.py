"""Turns edges into presses by their timestamps, so a busy loop loses and invents nothing."""

from collections.abc import Iterable
from dataclasses import dataclass

from hal.ports import Button, Edge, Event, Press

PRESS = 0.001  # unbroken down
RELEASE = 0.012  # unbroken up: longer than the 10 ms that a switch may chatter
LONG = 0.6
# lgpio hands an edge over up to 1 ms after it happened. Without this allowance the start of a
# spike would be judged a press while its end was still on the way.
IN_FLIGHT = 0.0015


@dataclass
class _Contact:
    button: Button
    closed: bool = False  # the last edge
    since: float = 0.0
    down: bool = False  # what we believe
    long_at: float | None = None

    def due(self) -> float | None:
        """When something is decided, unless an edge comes first."""
        if self.closed != self.down:
            return self.since + (PRESS if self.closed else RELEASE)
        return self.long_at

    def decide(self) -> list[Press]:
        if self.closed != self.down:
            self.down = self.closed
            self.long_at = self.since + LONG if self.down else None
            return [Press(self.button, self.since)] if self.down else []
        at, self.long_at = self.long_at, None
        return [] if at is None else [Press(self.button, at, long=True)]

    def run_until(self, time: float, allowance: float = 0.0) -> list[Press]:
        presses = []
        while (due := self.due()) is not None and time >= due + allowance:
            presses += self.decide()
        return presses


class Debouncer:
    def __init__(self, down_at_start: Iterable[Button] = ()) -> None:
        self._contacts = {("pins", b): _Contact(b, closed=True, down=True) for b in down_at_start}

    @property
    def down(self) -> frozenset[Button]:
        return frozenset(contact.button for contact in self._contacts.values() if contact.down)

    def due(self) -> float | None:
        """When `feed` must be called again if no edge comes."""
        times = [due for contact in self._contacts.values() if (due := contact.due()) is not None]
        return min(times) + IN_FLIGHT if times else None

    def feed(self, events: Iterable[Event], now: float) -> list[Press]:
        """Take every event queued up to `now`; return the presses that count, oldest first."""
        presses: list[Press] = []
        for event in events:
            presses += self._take(event) if isinstance(event, Edge) else [event]
        for contact in self._contacts.values():
            presses += contact.run_until(now, IN_FLIGHT)
        return sorted(presses, key=lambda press: press.at)

    def _take(self, edge: Edge) -> list[Press]:
        contact = self._contacts.setdefault((edge.source, edge.button), _Contact(edge.button))
        presses = contact.run_until(edge.at)
        if edge.down != contact.closed:
            contact.closed, contact.since = edge.down, edge.at
            if edge.clean:
                presses += contact.decide()
        return presses
