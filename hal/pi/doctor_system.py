"""What the doctor can learn from the system's files, which lie under `root`."""

import re
import struct
from collections.abc import Iterable
from pathlib import Path

_GET_LINE_INFO = 0xC100B405  # the v2 ioctl, its struct and its flag, from <linux/gpio.h>
_LINE_INFO = struct.Struct("=32s32sIIQ176x")
_USED = 1


def read(path: Path) -> bytes:
    """Return a file's bytes, or none if it cannot be read."""
    try:
        return path.read_bytes()
    except OSError:
        return b""


def text_of(path: Path) -> str:
    return read(path).decode(errors="replace")


def boot_config(root: Path) -> str:
    """Return the path of config.txt. Bookworm moved it, and leaves only a note at the old path."""
    moved = (root / "boot/firmware/config.txt").exists()
    return "/boot/firmware/config.txt" if moved else "/boot/config.txt"


def boot_settings(root: Path) -> list[str]:
    """Return the lines of config.txt without comments or spaces, whichever model they are for."""
    lines = text_of(root / boot_config(root).lstrip("/")).splitlines()
    return ["".join(line.partition("#")[0].split()) for line in lines]


def shutdown_pins(root: Path) -> set[int]:
    """Return the pins that gpio-shutdown overlays take. Their default is GPIO3, I2C's clock."""
    lines = (line for line in boot_settings(root) if line.startswith("dtoverlay=gpio-shutdown"))
    return {int(pin[1]) if (pin := re.search(r"gpio_pin=(\d+)", line)) else 3 for line in lines}


def is_the_image(root: Path) -> bool:
    """True on the system of `make image`, which has no login and no boot files to edit."""
    return "IMAGE_ID=dicetable" in text_of(root / "usr/lib/os-release").splitlines()


def service_is_running(root: Path) -> bool:
    return bool(read(root / "sys/fs/cgroup/system.slice/dicetable.service/cgroup.procs").strip())


def holders(chip: Path, pins: Iterable[int]) -> dict[int, str]:
    """Return who has each pin that is in use, without claiming any. "" is a nameless driver."""
    import fcntl  # Windows has none

    found = {}
    with chip.open("rb", buffering=0) as device:
        for pin in pins:
            info = fcntl.ioctl(device, _GET_LINE_INFO, _LINE_INFO.pack(b"", b"", pin, 0, 0))
            _, consumer, _, _, flags = _LINE_INFO.unpack(info)
            if flags & _USED:
                found[pin] = consumer.partition(b"\0")[0].decode(errors="replace")
    return found
