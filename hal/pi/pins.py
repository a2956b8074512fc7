"""Buttons, lights and the buzzer on gpiozero's pins."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager

from gpiozero import Factory, InputDevice, OutputDevice, PWMOutputDevice

from hal.ports import Button, Edge, HardwareError, duty_cycle

HIGHEST_HERTZ = 10_000  # about the most that software PWM can do, and lgpio refuses more
# The frequency during silence, which is a duty cycle of 0. Other pin libraries keep cycling then,
# and start a new note only when a cycle ends, so a cycle must be short.
_RESTING_HERTZ = 200


@contextmanager
def claiming(pin: int, use: str) -> Iterator[None]:
    """Turn a failure to claim a pin, within the block, into a HardwareError."""
    try:
        yield
    except Exception as error:  # gpiozero passes on whatever the pin library raises
        raise HardwareError(
            f"GPIO{pin} ({use}) cannot be used ({error})",
            "stop the program that has it, as with "
            "`sudo systemctl stop dicetable`, or choose another pin in the settings",
        ) from None


class PinButton:
    """Reports every raw edge with the time at which the kernel saw it.

    gpiozero's Button would drop that time and run a thread of its own, and its bounce_time
    delays each press and loses short ones.
    """

    def __init__(
        self, factory: Factory, button: Button, pin: int, put: Callable[[Edge], None]
    ) -> None:
        self.button = button
        self._factory = factory
        self._put = put
        # Only pigpio's ticks are not monotonic seconds already. Leave the others alone, since
        # converting reads two clocks, and a thread switch in between would shift the edge's time.
        self._convert = abs(factory.ticks() - time.monotonic()) > 1
        with claiming(pin, f"the {button.upper()} button"):
            self._input = InputDevice(pin, pull_up=True, pin_factory=factory)
            self._input.pin.edges = "both"
            self._input.pin.when_changed = self._changed  # a weak reference: keep this object

    @property
    def down(self) -> bool:
        return bool(self._input.is_active)

    def _changed(self, ticks: float, level: int) -> None:
        """Queue an edge. It must not raise: that would end a pin library's one callback thread."""
        if self._convert:
            ticks = time.monotonic() - self._factory.ticks_diff(self._factory.ticks(), ticks)
        self._put(Edge(self.button, not level, ticks))

    def close(self) -> None:
        self._input.pin.when_changed = None  # closing alone leaves lgpio's callback in place
        self._input.close()


class PinLights:
    """The buttons' LEDs. They are switched off on `close`."""

    def __init__(self, factory: Factory, pins: Mapping[Button, int]) -> None:
        self._leds: dict[Button, OutputDevice] = {}
        self._lit: frozenset[Button] = frozenset()
        with ExitStack() as claimed:
            for button, pin in pins.items():
                with claiming(pin, f"the {button.upper()} light"):
                    led = claimed.enter_context(OutputDevice(pin, pin_factory=factory))
                claimed.callback(led.off)
                self._leds[button] = led
            self._claimed = claimed.pop_all()

    def light(self, lit: frozenset[Button]) -> None:
        for button in (lit ^ self._lit) & self._leds.keys():
            self._leds[button].value = button in lit
        self._lit = lit

    def close(self) -> None:
        self._claimed.close()


class PinBuzzer:
    """A piezo on plain PWM. gpiozero's TonalBuzzer has two octaves, and can leave the pin high."""

    def __init__(self, factory: Factory, pin: int) -> None:
        with claiming(pin, "the buzzer"):
            self._pwm = PWMOutputDevice(pin, frequency=_RESTING_HERTZ, pin_factory=factory)

    def tone(self, hertz: int, volume: float = 1.0) -> None:
        if hertz > 0 and volume > 0:
            self._pwm.frequency = min(hertz, HIGHEST_HERTZ)
            self._pwm.value = duty_cycle(volume)
        else:
            self._pwm.value = 0
            self._pwm.frequency = _RESTING_HERTZ

    def close(self) -> None:
        self._pwm.frequency = None  # stops at once, on either half of the cycle
        self._pwm.off()
        self._pwm.close()
