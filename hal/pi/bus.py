"""The I2C or SPI connection to the display, through luma's interfaces."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any

from gpiozero import Factory, OutputDevice
from luma.core import error as luma_error
from luma.core.interface.serial import i2c, spi

from hal.pi.boards import DisplayWiring
from hal.pi.pinout import BUS_DEVICES
from hal.pi.pins import claiming
from hal.ports import HardwareError

# luma reports a lost display with an error of its own from command(), but OSError from data().
_FAULTS = (OSError, luma_error.Error)
_SPI_HERTZ = 4_000_000  # the SH1106's limit, and it is often sold as an SSD1306, which allows 10
_RESET_FOR = 0.001
_SWITCHED_OFF = 0x40  # in the status byte


class BusError(HardwareError):
    """The display cannot be reached for now."""


class Bus:
    """A serial interface as luma's drivers expect one. It opens on first use and stays open."""

    def __init__(self, wiring: DisplayWiring, factory: Factory) -> None:
        self._wiring = wiring
        self._interface: Any = None
        self._dc = self._reset = None
        with ExitStack() as claimed:
            if wiring.bus == "spi":
                with claiming(wiring.dc, "the display's DC"):
                    self._dc = claimed.enter_context(OutputDevice(wiring.dc, pin_factory=factory))
            if wiring.reset is not None:
                with claiming(wiring.reset, "the display's reset"):
                    self._reset = OutputDevice(wiring.reset, pin_factory=factory)
                claimed.callback(_let_go_high, self._reset)
            self._claimed = claimed.pop_all()

    def command(self, *command: int) -> None:
        try:
            self._opened().command(*command)
        except _FAULTS as error:
            raise self._no_answer() from error

    def data(self, data: Sequence[int]) -> None:
        try:
            self._opened().data(list(data))
        except _FAULTS as error:
            raise self._no_answer() from error

    def says_off(self) -> bool:
        """Whether the display is switched off. I2C only, and not every module answers truly."""
        try:
            # luma only writes, so go beneath it to its smbus2 connection.
            status = self._opened()._bus.read_byte_data(self._wiring.address, 0)
        except _FAULTS as error:
            raise self._no_answer() from error
        return bool(status & _SWITCHED_OFF)

    def pulse_reset(self) -> None:
        """Pulse the RES pin, if there is one. A module that has it stays dark until then."""
        if self._reset is not None:
            for level in (False, True):
                self._reset.value = level
                time.sleep(_RESET_FOR)

    def close(self) -> None:
        self._claimed.close()

    def _opened(self) -> Any:
        if self._interface is None:
            self._interface = self._open()
            self._claimed.callback(self._interface.cleanup)
        return self._interface

    def _open(self) -> Any:
        bus = self._wiring.bus
        try:
            if bus == "i2c":  # given a bus of ours, luma would write 32 bytes at a time
                return i2c(port=1, address=self._wiring.address)
            return spi(gpio=_Gpio(), gpio_DC=self._dc, gpio_RST=None, bus_speed_hz=_SPI_HERTZ)
        except ImportError as error:
            module = "spidev" if bus == "spi" else "smbus2"
            fix = f"run `sudo apt install python3-{module}`"
            raise BusError(f"Python has no {module}", fix) from error
        except (PermissionError, luma_error.DevicePermissionError) as error:
            fix = f"run `sudo usermod -aG {bus} $USER` and log in again"
            raise BusError(f"no permission to open /{BUS_DEVICES[bus]}", fix) from error
        except _FAULTS as error:
            fix = f"switch {bus.upper()} on with `sudo raspi-config nonint do_{bus} 0`"
            raise BusError(f"cannot open /{BUS_DEVICES[bus]}", fix) from error

    def _no_answer(self) -> BusError:
        where = "SPI" if self._wiring.bus == "spi" else f"I2C address 0x{self._wiring.address:02X}"
        fix = "check its wires, or run `dicetable doctor`"
        return BusError(f"cannot reach the display at {where}", fix)


class _Gpio:
    """What luma asks of RPi.GPIO, which a Pi 5 lacks. Our "pin numbers" are gpiozero devices."""

    LOW, HIGH, OUT = False, True, None

    def setup(self, pin: OutputDevice, mode: None) -> None:
        """The device is an output already."""

    def output(self, pin: OutputDevice, level: bool) -> None:
        pin.value = level


def _let_go_high(reset: OutputDevice) -> None:
    """A released pin would float, and a reset line that drifts low wipes the picture."""
    reset.pin.function = "input"
    reset.pin.pull = "up"
    reset.close()
