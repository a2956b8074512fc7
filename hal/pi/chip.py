"""Opens the GPIO header. Left alone, gpiozero guesses both the pin library and the chip."""

import os
import struct
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from gpiozero import Device, Factory, PinUnknownPi
from gpiozero.pins.local import LocalPiFactory, get_pi_revision

from hal.inbox import Inbox
from hal.pi.pinout import ANY_PI
from hal.ports import Buttons, HardwareError

HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
_THREAD_DELAY = 0.0015  # a pin library's thread delivers edges late: lgpio's by up to 1 ms
_MOST_CHIPS = 256  # the kernel's limit
_GET_CHIP_INFO = 0x8044B401  # the ioctl and its struct, from <linux/gpio.h>
_CHIP_INFO = struct.Struct("32s32sI")


class GpioBackend(NamedTuple):
    """A way to reach the pins, and how its edges get to the loop."""

    factory: Factory
    inbox: Buttons
    edge_delay: float = 0.0  # the longest that an edge may take to reach the inbox

    def close(self) -> None:
        self.factory.close()


def open_gpio() -> GpioBackend:
    """Open the pin library that GPIOZERO_PIN_FACTORY names, or else the kernel's lines."""
    name = os.environ.get("GPIOZERO_PIN_FACTORY", "").lower()
    if name == "lgpio":
        return GpioBackend(_lgpio_factory(find_header_chip()), Inbox(), _THREAD_DELAY)
    if name:
        return GpioBackend(_named_factory(name), Inbox(), 0.0 if name == "mock" else _THREAD_DELAY)
    chip = find_header_chip()
    from hal.pi.kernel import KernelFactory, KernelInbox  # importable only on Linux

    factory = KernelFactory(chip)
    return GpioBackend(factory, KernelInbox(factory))


def find_header_chip() -> int:
    """Return N of the /dev/gpiochipN behind the 40 pins, which differs from kernel to kernel."""
    refused = None
    for number in range(_MOST_CHIPS if sys.platform == "linux" else 0):
        path = f"/dev/gpiochip{number}"
        try:
            if _label(path) in HEADER_LABELS:
                return number
        except PermissionError:
            refused = refused or path
        except OSError:
            continue  # the numbers have gaps
    if not _firmware_names_a_pi():  # a PC also has GPIO chips that we may not open
        raise HardwareError("this machine is not a Raspberry Pi", "play here with `dicetable sim`")
    if refused:
        raise HardwareError(
            f"no permission to open {refused}", "run `sudo usermod -aG gpio $USER` and log in again"
        )
    raise HardwareError(
        "no /dev/gpiochip* is a Raspberry Pi's header",
        "on a Pi, let the service or container "
        "see those devices; elsewhere, play with `dicetable sim`",
    )


def _firmware_names_a_pi() -> bool:
    try:
        return bool(get_pi_revision())
    except (PinUnknownPi, OSError, ValueError):
        return False


def _label(path: str) -> str:
    """Return the name that the kernel gives a GPIO chip."""
    import fcntl  # not at the top, so that Windows gets as far as "not a Raspberry Pi"

    chip = os.open(path, os.O_RDWR)
    try:
        info = fcntl.ioctl(chip, _GET_CHIP_INFO, bytes(_CHIP_INFO.size))
    finally:
        os.close(chip)
    label: bytes = _CHIP_INFO.unpack(info)[1]
    return label.partition(b"\0")[0].decode(errors="replace")


def _lgpio_factory(chip: int) -> Factory:
    try:
        with _in_scratch_folder():
            import lgpio
            from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin
    except (ImportError, AttributeError):  # pip's lgpio 0.0.0.2 imports, but has nothing in it
        raise HardwareError(
            "lgpio is missing or empty",
            "unset GPIOZERO_PIN_FACTORY, or run `pip uninstall lgpio` and "
            "`sudo apt install python3-lgpio`, in a venv made with --system-site-packages",
        ) from None
    except OSError as error:
        raise HardwareError(
            f"lgpio cannot make its pipe ({error})",
            "set TMPDIR, or LG_WD if you use it, to a folder that you can write to",
        ) from None

    class HeaderFactory(LGPIOFactory):  # type: ignore[misc]
        """Does what LGPIOFactory(chip=chip) should: gpiozero 2.0.1 ignores the argument."""

        def __init__(self) -> None:
            LocalPiFactory.__init__(self)
            self._handle = lgpio.gpiochip_open(chip)
            self._chip = chip
            self.pin_class = LGPIOPin

        def _get_revision(self) -> int:
            return ANY_PI

    try:
        return HeaderFactory()
    except lgpio.error as error:
        raise HardwareError(
            f"lgpio cannot open /dev/gpiochip{chip} ({error})",
            "run `sudo apt install python3-lgpio`",
        ) from None


def _named_factory(name: str) -> Factory:
    """Open the named pin factory as gpiozero's default, where a test can find the mock pins."""
    if name == "mock" and Device.pin_factory is None:
        from gpiozero.pins.mock import MockFactory, MockPWMPin

        Device.pin_factory = MockFactory(pin_class=MockPWMPin)
    try:
        if Device.pin_factory is None:
            with _in_scratch_folder():  # RPi.GPIO may be the shim that is built on lgpio
                Device.ensure_pin_factory()
    except Exception as error:  # each pin library fails in its own way
        raise HardwareError(
            f"GPIOZERO_PIN_FACTORY={name} does not work ({error})", "unset it"
        ) from None
    return Device.pin_factory


@contextmanager
def _in_scratch_folder() -> Iterator[None]:
    """Run the block in a temporary working directory.

    Importing lgpio makes a named pipe in the working directory, and fails if it cannot. Both
    ends are open once the import is done, so the folder can then be removed.
    """
    home = None
    with suppress(OSError):
        home = Path.cwd()
    with tempfile.TemporaryDirectory(prefix="dicetable-") as scratch:
        os.chdir(scratch)
        try:
            yield
        finally:
            with suppress(OSError):  # `sudo -u` can start us in a folder that we may not enter
                os.chdir(home or "/")
