"""The time of day, but only where it can be trusted.

Most Pis have no battery clock. They start from a saved time, which looks plausible but is wrong.
"""

import sys
import time
from pathlib import Path

SYNCHRONISED = Path("/run/systemd/timesync/synchronized")  # made once a time server has answered
BATTERY_CLOCK = Path("/sys/class/rtc/rtc0/since_epoch")
EARLIEST = 1_735_689_600  # 2025 began; a clock that has lost its power starts well before
AGREEMENT = 60  # seconds


def trusted_time() -> float | None:
    """Return Unix time, or None unless a time server or a battery clock confirms it."""
    # adjtimex(2) would say whether the clock is synchronised, but the service may not call it.
    now = time.time()
    trusted = sys.platform != "linux" or _synchronised() or _battery_clock_shows(now)
    return now if trusted and now >= EARLIEST else None


def _synchronised() -> bool:
    try:
        return SYNCHRONISED.exists()
    except OSError:
        return False


def _battery_clock_shows(now: float) -> bool:
    """True if a real-time clock agrees with `now`. A Pi 5 has one, but comes without a battery."""
    try:
        return abs(int(BATTERY_CLOCK.read_text()) - now) <= AGREEMENT
    except (OSError, ValueError):
        return False
