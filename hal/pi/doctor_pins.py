"""The doctor's checks of the pin library, of who has the pins, and of the buttons."""

import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from pathlib import Path

from gpiozero import Factory, InputDevice

from hal.finding import Finding
from hal.pi.boards import Wiring
from hal.pi.chip import open_gpio
from hal.pi.doctor_system import (
    boot_config,
    holders,
    is_the_image,
    service_is_running,
    shutdown_pins,
)
from hal.pi.pinout import BUS_DEVICES, BUS_PINS, CONSUMER, describe, uses
from hal.pi.pins import claiming
from hal.ports import HardwareError

PROGRAMS = (CONSUMER, "lg")  # the names under which dicetable, and any user of lgpio, hold pins
SETTLE = 0.02  # seconds for a pull-up to charge a capacitor across the button


def examine_pins(wiring: Wiring, root: Path) -> Iterator[Finding]:
    """Check that the pins can be opened, that nothing else has them, and that no button is down."""
    try:
        with closing(open_gpio()) as gpio:
            yield from _examine(wiring, gpio.factory, root)
    except HardwareError as error:
        yield Finding(False, error.cause, error.fix, needs_login=True)


def _examine(wiring: Wiring, factory: Factory, root: Path) -> Iterator[Finding]:
    needed = uses(wiring)
    chip = getattr(factory, "chip", None)
    if chip is None:
        text = f"GPIOZERO_PIN_FACTORY chooses {type(factory).__name__} in place of the real pins"
        yield Finding(False, text, "unset GPIOZERO_PIN_FACTORY", needs_login=True)
        return
    yield Finding(True, f"the header is /dev/gpiochip{chip}")
    try:
        held = holders(root / f"dev/gpiochip{chip}", [*needed, *BUS_PINS["i2c"]])
    except OSError as error:
        fix = "sudo apt update && sudo apt full-upgrade && sudo reboot"
        text = f"the kernel does not tell who has the pins ({error.strerror})"
        yield Finding(False, text, fix, needs_login=True)
        return

    faults = list(_conflicts(wiring, held, root))
    yield from faults
    programs = [pin for pin in needed if held.get(pin) in PROGRAMS]
    if programs and service_is_running(root):
        text = "the dicetable service has the pins, so its buttons were not read: use its self-test"
        stop = "" if is_the_image(root) else ", or run `sudo systemctl stop dicetable` first"
        yield Finding(True, text + stop)
    elif programs:
        text = f"another program, perhaps `dicetable run`, has {_listed(programs, needed)}"
        fix = f"stop it; `sudo fuser -v /dev/gpiochip{chip}` names it"
        yield Finding(False, text, fix, needs_login=True)
    elif not faults:
        yield Finding(True, f"all {len(needed)} pins are free")

    # Claiming one of a bus's pins could take it away from that bus.
    busy = held.keys() | {pin for bus in _buses_on(root) for pin in BUS_PINS[bus]}
    free = {pin: needed[pin] for pin in wiring.buttons.values() if pin not in busy}
    if free:
        yield from _stuck(free, factory)


def _conflicts(wiring: Wiring, held: Mapping[int, str], root: Path) -> Iterator[Finding]:
    """Report the pins that we need but that a bus or a kernel driver has."""
    needed, on_the_image = uses(wiring), is_the_image(root)
    for bus in _buses_on(root):
        if shared := [pin for pin in BUS_PINS[bus] if pin in needed]:
            off = "" if on_the_image else f"sudo raspi-config nonint do_{bus} 1 && sudo reboot, or "
            fix = f"{off}choose other pins"
            yield Finding(False, f"{bus.upper()} is on and takes {_listed(shared, needed)}", fix)
            needed = {pin: use for pin, use in needed.items() if pin not in shared}
    overlay = f"remove the dtoverlay= line that takes it from {boot_config(root)} and reboot"
    for pin, holder in held.items():
        if pin in needed and holder not in PROGRAMS:
            text = f"{holder or 'a kernel driver'} has {_listed([pin], needed)}"
            instead = "" if on_the_image else f"; or, for a driver, {overlay}"
            yield Finding(False, text, f"choose another pin{instead}")
        elif holder and wiring.display.bus == "i2c" and pin in BUS_PINS["i2c"]:
            if pin in shutdown_pins(root):
                continue  # reported already
            text = f"{holder} has {describe(pin)}, the display's {BUS_PINS['i2c'][pin]}"
            fix = "stop the program that has it" if holder in PROGRAMS else overlay
            yield Finding(False, text, fix, needs_login=holder not in PROGRAMS)


def _stuck(buttons: Mapping[int, str], factory: Factory) -> Iterator[Finding]:
    """Report the buttons that read as pressed."""
    with ExitStack() as claimed:
        inputs = {}
        for pin, use in buttons.items():
            with claiming(pin, f"the {use}"):
                device = InputDevice(pin, pull_up=True, pin_factory=factory)
                inputs[pin] = claimed.enter_context(device)
        if any(device.is_active for device in inputs.values()):
            time.sleep(SETTLE)
        down = [pin for pin, device in inputs.items() if device.is_active]
    for pin in down:
        fix = (
            "let go of it, or look for a short to ground; use the switch's NO terminal, "
            "or the diagonal legs of a four-legged one"
        )
        yield Finding(False, f"the {buttons[pin]} on {describe(pin)} is down", fix)
    if not down:
        yield Finding(True, f"{len(buttons)} buttons read, none stuck down")


def _buses_on(root: Path) -> list[str]:
    return [bus for bus, device in BUS_DEVICES.items() if (root / device).exists()]


def _listed(pins: list[int], needed: Mapping[int, str]) -> str:
    more = f", and {len(pins) - 1} more" if len(pins) > 1 else ""
    return f"the {needed[pins[0]]}'s {describe(pins[0])}{more}"
