"""How fast a match moves."""

from typing import NamedTuple

from hal.debounce import LONG


class Speed(NamedTuple):
    """A speed option. `motion` and `reading` multiply the times of the normal speed."""

    motion: float  # of dice and counters
    reading: float  # the pauses in which people look
    long_press: float  # seconds
    celebration: float  # multiplies the length of a celebration


SPEEDS = {
    "relaxed": Speed(motion=1, reading=2, long_press=2.0, celebration=1),
    "normal": Speed(motion=1, reading=1, long_press=LONG, celebration=0.8),
    "quick": Speed(motion=0.4, reading=0.35, long_press=LONG, celebration=0.4),
}
HURRIED = SPEEDS["quick"]._replace(reading=0.1)  # a computer's turn after a ROLL
