"""The Pi's 40-pin header, and the pins that a wiring takes from it."""

from hal.pi.boards import DisplayWiring, Wiring

# By position, from pin 1: a BCM number, or the name of a supply.
# fmt: off
HEADER: dict[int, int | str] = dict(enumerate((
    "3V3", "5V",   2, "5V",   3, "GND",   4, 14,      "GND", 15,
    17, 18,        27, "GND", 22, 23,     "3V3", 24,  10, "GND",
    9, 25,         11, 8,     "GND", 7,   0, 1,       5, "GND",
    6, 12,         13, "GND", 19, 16,     26, 20,     "GND", 21,
), start=1))
# fmt: on
POSITION = {gpio: position for position, gpio in HEADER.items() if isinstance(gpio, int)}

# The kernel takes all five SPI pins, though a display is wired to only three.
BUS_PINS = {
    "i2c": {2: "SDA", 3: "SCL"},
    "spi": {7: "CE1", 8: "CE0", 9: "MISO", 10: "MOSI", 11: "SCLK"},
}
BUS_DEVICES = {"i2c": "dev/i2c-1", "spi": "dev/spidev0.0"}  # below the root folder
# gpiozero needs a board's revision code only to name its pins. Some boot loaders give none, and
# it does not know those of new boards, so we always give it a Pi 3's.
ANY_PI = 0xA02082
CONSUMER = "dicetable"  # the name that `gpioinfo` and the doctor see on our pins


def describe(gpio: int) -> str:
    """Name a pin by both its BCM number and its place on the header, which are often confused."""
    return f"GPIO{gpio} (pin {POSITION[gpio]})"


def control_pins(display: DisplayWiring) -> dict[int, str]:
    """Return the pins that a display needs besides its bus, with their names."""
    dc = {display.dc: "DC"} if display.bus == "spi" else {}
    return dc | ({} if display.reset is None else {display.reset: "RES"})


def uses(wiring: Wiring) -> dict[int, str]:
    """Return the purpose of each pin that we drive or read. The bus's pins are the kernel's."""
    return {
        **{pin: f"display {name}" for pin, name in control_pins(wiring.display).items()},
        **{pin: f"{button.upper()} button" for button, pin in wiring.buttons.items()},
        **{pin: f"{button.upper()} light" for button, pin in wiring.leds.items()},
        **({} if wiring.buzzer is None else {wiring.buzzer: "buzzer"}),
    }
