"""The models of Pi that the image supports, and the QEMU machine that runs each one's tree."""

from typing import NamedTuple

EXPANDER = 56  # the first bit of the firmware's GPIO expander in header.c's mask of pins


class Model(NamedTuple):
    tree: str
    machine: str
    green_led: int  # its bit in the mask of pins


MODELS = {
    "zero-2-w": Model("bcm2837-rpi-zero-2-w.dtb", "raspi3ap", 29),  # 512 MB, like the real one
    "3-a-plus": Model("bcm2837-rpi-3-a-plus.dtb", "raspi3ap", 29),
    "3-b": Model("bcm2837-rpi-3-b.dtb", "raspi3b", EXPANDER + 2),
    "3-b-plus": Model("bcm2837-rpi-3-b-plus.dtb", "raspi3b", 29),
    "4-b": Model("bcm2711-rpi-4-b.dtb", "raspi4b", 42),
    "400": Model("bcm2711-rpi-400.dtb", "raspi4b", 42),
}
USUAL = MODELS["zero-2-w"]
