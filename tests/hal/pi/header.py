"""The far side of the GPIO pins: close a switch, or look at an output."""

import ctypes
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin


class SwitchedPin(MockPWMPin):
    """A mock pin whose pull-up, like a real one, cannot lift it while its switch is closed."""

    grounded = False
    _at = None

    def drive_high(self):
        if not self.grounded:
            super().drive_high()

    def ground(self, grounded, at=None):
        self.grounded, self._at = grounded, at
        self.drive_low() if grounded else self.drive_high()
        self._at = None

    def _change_state(self, value):
        changed = super()._change_state(value)
        self.states.clear()  # gpiozero's record of every change would look like a leak
        self._last_change = self._at or self._last_change
        return changed


class MockHeader:
    """gpiozero's mock pins, chosen as a user would choose them."""

    def __init__(self):
        self.factory = MockFactory(pin_class=SwitchedPin)
        self._pins = {}

    @contextmanager
    def installed(self):
        before = os.environ.get("GPIOZERO_PIN_FACTORY")
        os.environ["GPIOZERO_PIN_FACTORY"] = "mock"
        Device.pin_factory = self.factory
        try:
            yield self
        finally:
            Device.pin_factory = None
            del os.environ["GPIOZERO_PIN_FACTORY"]
            if before is not None:
                os.environ["GPIOZERO_PIN_FACTORY"] = before

    def pin(self, number):
        """The same pin even after the factory has closed and forgotten it."""
        if number not in self._pins:
            self._pins[number] = self.factory.pin(number)
        return self._pins[number]

    def ground(self, number, grounded, at=None):
        self.pin(number).ground(grounded, at)

    def level(self, number):
        return bool(self.pin(number).state)


class ChipHeader:
    """The made-up chip of chip.c, in a process that was started with `chip_environment`."""

    def __init__(self):
        self._chip = ctypes.CDLL(None)
        self.rises = self._chip.chip_rises
        self.ground_unseen = self._chip.chip_ground_unseen
        self.occupy = self._chip.chip_occupy

    @contextmanager
    def installed(self):
        yield self

    def ground(self, number, grounded, at=None):
        self._chip.chip_ground(number, grounded, ctypes.c_uint64(round((at or 0) * 1e9)))

    def level(self, number):
        return bool(self._chip.chip_level(number))


def is_on_chip():
    return hasattr(ctypes.CDLL(None), "chip_ground")


def header_of_this_process():
    return ChipHeader() if is_on_chip() else MockHeader()


def why_no_chip():
    return None if shutil.which("gcc") else "needs gcc to build the made-up GPIO chip"


def chip_environment(folder):
    """Build the made-up chip in `folder`; return the environment of a process that sees it."""
    library = Path(folder) / "chip.so"
    source = Path(__file__).with_name("chip.c")
    subprocess.run(["gcc", "-shared", "-fPIC", "-o", library, source], check=True, timeout=120)
    return os.environ | {"LD_PRELOAD": str(library), "GPIOZERO_PIN_FACTORY": ""}
