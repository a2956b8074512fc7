"""Tells taps from a held key, in a terminal, which sends the same character for both.

A held key sends one stroke, pauses, and then sends a fast run. So a stroke soon after one of the
same key is in doubt: it waits a moment, and counts unless a run follows. One case cannot be told
from two taps: a key let go just after its first repeat. ROLL must never risk that, so it ignores
a second stroke within the pause, most of which the dice spend tumbling anyway.
"""

from hal.debounce import LONG
from hal.ports import Button, Press
from hal.sim.box import KEYS, presses

RUN = 0.12  # repeats come faster than this: macOS is the slowest, at about 11 a second
PAUSE = 0.7  # and start sooner than this: X11 is the slowest, at 0.66 s
STUTTER = 0.35  # a run that pauses for less has met a busy machine; the key is still down
DOUBT = 1.2  # unless the keyboard is set to be slower, or the network stalls during a run


class Strokes:
    def __init__(self) -> None:
        self.due: float | None = None  # when the stroke in doubt counts; call `settle` then
        self._key = ""  # only the last key to go down repeats
        self._at = 0.0
        self._counted = False  # the last stroke did, so the next may be its first repeat
        self._running = False  # the last stroke was surely a repeat
        self._long_at: float | None = None

    def take(self, key: str, at: float) -> list[Press]:
        """Take a stroke of a key in KEYS or LONG_KEYS; return the presses that count by now."""
        gap = at - self._at if key == self._key else DOUBT
        found = self.settle(at, sure=key != self._key)
        counted, self._counted, self.due = self._counted, False, None
        self._key, self._at = key, at
        self._running = not counted and gap < (STUTTER if self._running else RUN)
        if gap >= DOUBT:
            return found + self._count(at)
        if counted and gap < PAUSE and KEYS.get(key) is Button.ROLL:
            return found
        if not self._running:
            self.due = at + RUN
        elif self._long_at is not None and at >= self._long_at:
            self._long_at = None
            found.append(Press(KEYS[key], at, long=True))
        return found

    def settle(self, now: float, sure: bool = False) -> list[Press]:
        """Count the stroke in doubt once it is sure that no run follows."""
        if self.due is None or not (sure or now >= self.due):
            return []
        self.due = None
        return self._count(now)

    def _count(self, now: float) -> list[Press]:
        self._counted = True
        self._long_at = now + LONG if self._key in KEYS else None
        return presses(self._key, now)
