"""Combines a file's pins with its board's defaults, and refuses a wiring that cannot work."""

from collections.abc import Mapping
from typing import Any

from controller.errors import UsageError
from controller.settings.keys import JOYSTICK, SPI_PINS
from hal.pi.boards import BOARDS, SPI_RESET, DisplayWiring, Wiring
from hal.pi.pinout import BUS_PINS, describe
from hal.ports import HOLDS, Button

_BUTTONS = ("buttons.roll", "buttons.hold", "buttons.menu", *JOYSTICK)
_EXTRAS = ("buttons.all", "leds.roll", "leds.hold", "buzzer.pin")
_DISPLAY = DisplayWiring._fields


def as_keys(wiring: Wiring) -> dict[str, Any]:
    """Return a wiring as settings, by `section.key`. None means off."""

    def pins_of(key: str, pins: Mapping[Button, int]) -> object:
        name = key.partition(".")[2]
        return tuple(map(pins.get, HOLDS)) if name == "hold" else pins.get(Button(name))

    return {
        **{f"display.{name}": getattr(wiring.display, name) for name in _DISPLAY},
        **{key: pins_of(key, wiring.buttons) for key in (*_BUTTONS, "buttons.all")},
        **{key: pins_of(key, wiring.leds) for key in ("leds.roll", "leds.hold")},
        "buzzer.pin": wiring.buzzer,
    }


def wire(board: str, given: Mapping[str, Any]) -> Wiring:
    """Return the board's wiring with the `given` settings applied, or raise UsageError."""
    values = as_keys(BOARDS[board]) | dict(given)
    bus = values["display.bus"]
    values["display.reset"] = given.get("display.reset", SPI_RESET if bus == "spi" else None)
    taken: dict[int, str] = {}

    def label(key: str) -> str:
        return key if key in given else f"{key} (the {board} board's default)"

    def take(key: str, pin: int | None) -> int | None:
        """Reserve a pin. Returns None if it is off, or is an optional default already taken."""
        if pin is None or (pin in taken and key in _EXTRAS and key not in given):
            return None
        if pin in BUS_PINS[bus]:
            raise UsageError(
                f"{key}: the display's {bus.upper()} bus needs {describe(pin)} "
                f"as {BUS_PINS[bus][pin]}",
                "choose another pin",
            )
        if pin in taken:
            by = f"in {key}" if taken[pin] == key else f"by {label(taken[pin])} and {label(key)}"
            raise UsageError(f"{describe(pin)} is used twice, {by}", "give one of them another pin")
        taken[pin] = key
        return pin

    # The default ALL button, lights and buzzer come last, and get only the pins that are left.
    extras = sorted(_EXTRAS, key=lambda key: key not in given)
    for key in (*(SPI_PINS if bus == "spi" else ()), *_BUTTONS, *extras):
        if isinstance(values[key], tuple):
            values[key] = tuple(take(key, pin) for pin in values[key])
        else:
            values[key] = take(key, values[key])

    # On I2C the reset line is optional, so it is dropped if anything else needs its pin.
    if bus == "i2c" and values["display.reset"] in {*taken, *BUS_PINS[bus]}:
        values["display.reset"] = None

    _check_playable(values)
    return Wiring(
        DisplayWiring(**{name: values[f"display.{name}"] for name in _DISPLAY}),
        _by_button(values, (*_BUTTONS, "buttons.all")),
        _by_button(values, ("leds.roll", "leds.hold")),
        values["buzzer.pin"],
    )


def _check_playable(values: Mapping[str, Any]) -> None:
    missing = [key for key in JOYSTICK[:3] if values[key] is None]
    if missing and any(values[key] is not None for key in JOYSTICK):
        raise UsageError(f"{missing[0]}: a joystick needs left, right and push", "give each a pin")
    if missing and None in values["buttons.hold"]:
        raise UsageError(
            "buttons.hold: there is no way to hold a die",
            "give it five pins, or give left, right and push for a joystick",
        )


def _by_button(values: Mapping[str, Any], keys: tuple[str, ...]) -> dict[Button, int]:
    pins: dict[Button, int | None] = {}
    for key in keys:
        name = key.partition(".")[2]
        if name == "hold":
            pins.update(zip(HOLDS, values[key], strict=True))
        else:
            pins[Button(name)] = values[key]
    return {button: pin for button, pin in pins.items() if pin is not None}
