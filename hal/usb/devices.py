"""Lists and opens serial ports. pyserial is imported only once there is a use for it."""

import errno
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from hal.ports import HardwareError
from hal.usb.protocol import HEARTBEAT, PATIENCE, VERSION

if TYPE_CHECKING:
    from serial import Serial

PICO = (0x2E8A, 0x0005)  # any Pico that runs MicroPython
DEV = "/dev"
LISTEN_FOR = 2.0  # a Pico shows its port before it has compiled and started the firmware
UPDATE = "Stop dicetable and run `make firmware`"


class Device(NamedTuple):
    """A serial port's device."""

    path: str
    inode: int = 0  # changes on replugging, even if no scan saw that the device was gone


class PortError(HardwareError):
    """A serial port cannot be used for the USB panel."""

    def __str__(self) -> str:
        return f"{self.cause}. {self.fix}."


class PortBusy(PortError):
    """Another program has the port, and we have read nothing from it."""


def other_version(path: str, version: int) -> PortError:
    return PortError(f"The USB panel on {path} speaks protocol {version}, not {VERSION}", UPDATE)


def no_heartbeat(path: str, named: bool = True) -> PortError:
    if not named:
        return PortError(f"The USB panel on {path} has gone silent", "If it stays so, replug it")
    fix = f"Check `port` under [panel]. If it is right: {UPDATE.lower()}"
    return PortError(f"No USB panel is heard on {path}", fix)


class Picos:
    """Finds the serial ports that have a Pico's USB id."""

    def __init__(self) -> None:
        self._nodes: set[Device] = set()
        self._found: list[Device] = []

    def scan(self) -> list[Device]:
        # pyserial raises any of these when a device leaves while it is being described.
        with suppress(OSError, TypeError, ValueError):
            if sys.platform == "linux":
                # pyserial's listing is slow, so repeat it only when the devices have changed.
                names = (name for name in os.listdir(DEV) if name.startswith("ttyACM"))  # noqa: PTH208
                nodes = {_device(f"{DEV}/{name}") for name in names}
                if nodes != self._nodes:
                    self._found, self._nodes = _list_picos(), nodes
            else:
                self._found = _list_picos()
        return self._found


def _list_picos() -> list[Device]:
    from serial.tools.list_ports import comports

    return sorted(_device(port.device) for port in comports() if (port.vid, port.pid) == PICO)


def _device(path: str) -> Device:
    if sys.platform != "win32":  # where stat would open the port
        with suppress(OSError):
            return Device(path, os.stat(path).st_ino)  # noqa: PTH116
    return Device(path)


def open_port(path: str) -> "Serial":
    """Open and lock a port, or raise PortError. Its methods raise OSError after an unplug."""
    from serial import Serial

    try:
        # pyserial takes the lock before it changes a setting or discards input, so a port that
        # mpremote or another dicetable holds is not disturbed. USB ignores the speed.
        return Serial(path, 115_200, timeout=HEARTBEAT, write_timeout=PATIENCE, exclusive=True)
    except Exception as error:  # also termios.error, which Windows cannot name, and ValueError
        raise _explain(path, error) from error


def _explain(path: str, error: Exception) -> PortError:
    """Turn pyserial's failure to open a port into a cause and a fix."""
    number = getattr(error, "errno", None)
    # On Windows pyserial passes on only the text, and a port in use is "access denied".
    if number in (errno.EAGAIN, errno.EBUSY) or "PermissionError" in str(error):
        fix = "If it is the USB panel, stop the other program"
        return PortBusy(f"{path} is in use by another program", fix)
    if number in (errno.EACCES, errno.EPERM):
        fix = "Run `sudo usermod -aG dialout $USER` and log in again"
        return PortError(f"No permission to open {path} for the USB panel", fix)
    fix = "Plug the panel in, or correct `port` under [panel]"
    if number == errno.ENOENT or "FileNotFoundError" in str(error):
        return PortError(f"There is no {path} for the USB panel", fix)
    return PortError(f"{path} does not work as a serial port ({error})", fix)
