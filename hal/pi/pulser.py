"""The child process that toggles the buzzer's pin. pulses.py starts it and sends it orders.

It runs without site-packages, and imports little, since all that it loads stays in memory.
"""

from fcntl import ioctl
from select import select
from struct import Struct
from time import monotonic, sleep

ORDERS, LINE = 0, 3  # the file descriptors that it inherits
ORDER = Struct("dd")  # hertz, duty cycle
VALUES = Struct("=QQ")  # bits and mask, from <linux/gpio.h>
_SET_VALUES = 0xC010B40F
_OVERSLEEP = 80e-6  # a sleep ends about this late, which would swamp a soft tone's short pulse


def set_level(line: int, level: bool) -> None:
    ioctl(line, _SET_VALUES, VALUES.pack(level, 1))


def obey() -> None:
    """Keep playing the tone that was ordered last, until the pipe closes."""
    hertz = duty = rise_at = 0.0
    with open(ORDERS, "rb", buffering=0) as pipe:
        while True:
            if select([pipe], [], [], max(0.0, rise_at - monotonic()) if duty else None)[0]:
                if not (orders := pipe.read(256 * ORDER.size)):
                    return
                hertz, duty = ORDER.unpack(orders[-ORDER.size :])
            else:
                _pulse(duty / hertz)
                # Counted from when the pulse was due, so that lateness does not flatten the note.
                on_time = monotonic() < rise_at + 2 / hertz
                rise_at = (rise_at if on_time else monotonic()) + 1 / hertz


def _pulse(seconds: float) -> None:
    """Hold the line high for `seconds`: asleep for most of it, then busy-waiting."""
    set_level(LINE, True)
    fall_at = monotonic() + seconds
    if seconds > _OVERSLEEP:
        sleep(seconds - _OVERSLEEP)
    while monotonic() < fall_at:
        pass
    set_level(LINE, False)


if __name__ == "__main__":
    obey()
