"""What the doctor can learn from the system's files, which lie under `root`."""

import struct
from collections.abc import Iterable
from pathlib import Path

_GET_LINE_INFO = 0xC100B405  # the v2 ioctl, its struct and its flag, from <linux/gpio.h>
_LINE_INFO = struct.Struct("=32s32sIIQ176x")
_USED = 1


def read(path: Path) -> bytes:
    """Empty if the file is not there for us."""
    try:
        return path.read_bytes()
    except OSError:
        return b""


def text_of(path: Path) -> str:
    return read(path).decode(errors="replace")


def boot_config(root: Path) -> str:
    """It moved in Bookworm, which leaves a note in the old place."""
    moved = (root / "boot/firmware/config.txt").exists()
    return "/boot/firmware/config.txt" if moved else "/boot/config.txt"


def service_is_running(root: Path) -> bool:
    return bool(read(root / "sys/fs/cgroup/system.slice/dicetable.service/cgroup.procs").strip())


def holders(chip: Path, pins: Iterable[int]) -> dict[int, str]:
    """Who has each pin that is in use: "" is a driver that gave no name. No pin is claimed."""
    import fcntl  # Windows has none

    found = {}
    with chip.open("rb", buffering=0) as device:
        for pin in pins:
            info = fcntl.ioctl(device, _GET_LINE_INFO, _LINE_INFO.pack(b"", b"", pin, 0, 0))
            _, consumer, _, _, flags = _LINE_INFO.unpack(info)
            if flags & _USED:
                found[pin] = consumer.partition(b"\0")[0].decode(errors="replace")
    return found
