"""One GPIO line, through version 2 of the kernel's character device (Linux 5.10 and later).

The numbers are those of <linux/gpio.h>. Its structs spell out their padding, so they are the
same on 32-bit and 64-bit machines.
"""

import fcntl
import os
import struct
from contextlib import suppress

from hal.pi.pinout import CONSUMER
from hal.pi.pulser import VALUES, set_level

INPUT, OUTPUT = 1 << 2, 1 << 3
EDGES = {"none": 0, "rising": 1 << 4, "falling": 1 << 5, "both": 3 << 4}
PULLS = {"": 0, "up": 1 << 8, "down": 1 << 9, "floating": 1 << 10}  # "" leaves it as it is

_GET_LINE, _SET_CONFIG, _GET_VALUES = 0xC250B407, 0xC110B40D, 0xC010B40E
_CONFIG = struct.Struct("=QI20xI4xQQ216x")  # flags, attributes used; the first's id, value, mask
_REQUEST = struct.Struct("=I252x32s272sII20xi")  # offset, consumer, config, lines, queue, fd
_EVENT = struct.Struct("=QI36x")  # monotonic nanoseconds, id
_OUTPUT_VALUES, _RISING = 2, 1  # an attribute's id, and an event's
_QUEUE = 256  # edges that the kernel keeps while we are busy; one tap can bounce dozens of times


class GpioLine:
    """A line that is claimed until `close`. `select` finds it readable while edges are queued."""

    def __init__(self, chip: str, offset: int, flags: int, level: bool) -> None:
        asked = _REQUEST.pack(offset, CONSUMER.encode(), _config(flags, level), 1, _QUEUE, 0)
        device = os.open(chip, os.O_RDWR)
        try:
            self._fd: int = _REQUEST.unpack(fcntl.ioctl(device, _GET_LINE, asked))[-1]
        finally:
            os.close(device)
        os.set_blocking(self._fd, False)

    def fileno(self) -> int:
        return self._fd

    def configure(self, flags: int, level: bool) -> None:
        fcntl.ioctl(self._fd, _SET_CONFIG, _config(flags, level))

    def read(self) -> bool:
        return bool(VALUES.unpack(fcntl.ioctl(self._fd, _GET_VALUES, VALUES.pack(0, 1)))[0])

    def write(self, level: bool) -> None:
        set_level(self._fd, level)

    def take_edges(self) -> list[tuple[float, bool]]:
        """Return the queued edges, each as its monotonic time and the level after it."""
        events = b""
        with suppress(BlockingIOError):
            events = os.read(self._fd, _QUEUE * _EVENT.size)
        return [(at / 1e9, kind == _RISING) for at, kind in _EVENT.iter_unpack(events)]

    def close(self) -> None:
        os.close(self._fd)


def _config(flags: int, level: bool) -> bytes:
    """Pack a gpio_v2_line_config. `level` is an output's first value."""
    # Newer kernels refuse unused attributes that are not zero.
    attributes = (1, _OUTPUT_VALUES, level, 1) if flags & OUTPUT else (0, 0, 0, 0)
    return _CONFIG.pack(flags, *attributes)
