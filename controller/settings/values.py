"""Turns each kind of value, however it is spelt, into the one form that the program uses."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from controller import i18n
from controller.errors import UsageError, escaped
from controller.paths import expanded
from controller.textfile import UNREADABLE
from hal.pi.pinout import HEADER, POSITION
from hal.ports import HOLDS

LONGEST_WAKE = 30 * 24 * 3600  # seconds; Windows cannot wait much longer in one go


def shown(value: object, quote: str = '"') -> str:
    """Describe a value briefly, for an error message."""
    if isinstance(value, str):
        text = escaped(re.sub(r"\s", " ", value[:60]))
        return f"{quote}{text}{'...' if len(value) > 60 else ''}{quote}"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a section"
    if isinstance(value, int) and value.bit_length() > 64:
        return "so large a number"
    return str(value).lower()


def nearest(word: str, known: Iterable[str], cutoff: float = 0.5) -> str | None:
    """Return the known word that is most like `word`, or None if none is close."""
    if word in known:
        return word
    from difflib import get_close_matches  # only a mistake needs it

    return next(iter(get_close_matches(word, list(known), 1, cutoff)), None)


def word(value: object) -> str:
    """Return a number or text in lower case without spaces, and "" for any other value."""
    if isinstance(value, str):
        return "".join(unicodedata.normalize("NFKC", value).lower().split())
    return shown(value) if isinstance(value, int | float) else ""


def one_of(options: Collection[str]) -> Callable[[object], str]:
    """Return a reader that accepts only these words."""

    def read(value: object) -> str:
        if word(value) not in options:
            listed = ", ".join(map(shown, options))
            raise UsageError(f"{shown(value)} is not known", f"use one of {listed}")
        return word(value)

    return read


def rotation(value: object) -> int:
    if word(value) not in ("0", "180"):
        raise UsageError(f"the screen cannot be turned by {shown(value)}", "use 0 or 180")
    return int(word(value))


def address(value: object) -> int:
    """Read a display's I2C address. The 0x is optional, since `i2cdetect` leaves it out."""
    for known in (0x3C, 0x3D):
        if word(value) in (f"{known}", f"{known:x}", f"{known:#x}"):
            return known
        if word(value) in (f"{2 * known}", f"{2 * known:x}", f"{2 * known:#x}"):
            raise UsageError(f"0x{2 * known:X} is the 8-bit form on the board", f"use 0x{known:X}")
    raise UsageError(f"{shown(value)} is not an address of these displays", "use 0x3C or 0x3D")


def pin(value: object) -> int:
    """Read a pin such as 17, "GPIO17" or "BOARD11", and return its BCM number."""
    spelt = re.fullmatch(r"(gpio|bcm|board|)(\d{1,3})", word(value))
    if not spelt:
        raise UsageError(f"{shown(value)} is not a pin", 'write it like 17, "GPIO17" or "BOARD11"')
    number = int(spelt[2])
    if spelt[1] != "board":
        if number in POSITION:
            return number
        hint = f', or "BOARD{number}" for that place on the header' if number in HEADER else ""
        raise UsageError(f"there is no GPIO{number}", f"use 0 to 27{hint}")
    if number not in HEADER:
        raise UsageError(f"the header has no pin {number}", "use BOARD1 to BOARD40")
    gpio = HEADER[number]
    if isinstance(gpio, str):
        raise UsageError(f"BOARD{number} is {gpio}, not a GPIO", "choose another pin")
    return gpio


def pin_or_off(value: object) -> int | None:
    if isinstance(value, bool) or word(value) in ("", "none", "no", "false"):
        raise UsageError(f"{shown(value)} is not a pin", 'give a number like 17, or "off"')
    return None if word(value) == "off" else pin(value)


def five(each: Callable[[object], int | None]) -> Callable[[object], tuple[int | None, ...]]:
    """Return a reader for "off" or a list of five pins, which reads every pin with `each`."""

    def read(value: object) -> tuple[int | None, ...]:
        if word(value) == "off":
            return (None,) * len(HOLDS)
        if not isinstance(value, list) or len(value) != len(HOLDS):
            got = f"a list of {len(value)}" if isinstance(value, list) else shown(value)
            raise UsageError(f"needs five pins, not {got}", "list 5 in brackets, one for each die")
        return tuple(map(each, value))

    return read


def port(value: object) -> str | None:
    """Read the USB panel's port: "auto", a device, or None for "off"."""
    if word(value) in ("auto", "off"):
        return "auto" if word(value) == "auto" else None
    path = _text(value)
    if re.fullmatch(r"com\d+", word(path)):
        return word(path).upper()
    if not re.search(r"[/\\]", path):
        raise UsageError(
            f"{shown(value)} is not a port", 'use "auto", "off" or like "/dev/ttyACM0"'
        )
    return expanded(path)


def framebuffer(value: object) -> str | None:
    """Read the television's device: "auto", a path, or None for "off"."""
    if word(value) in ("auto", "off"):
        return "auto" if word(value) == "auto" else None
    if not (path := _text(value)).startswith("/"):
        raise UsageError(f"{shown(value)} is not a device", 'use "auto", "off" or like "/dev/fb1"')
    return path


def names(value: object) -> tuple[str, ...]:
    if not isinstance(value, list):
        raise UsageError(f"{shown(value)} is not a list", 'write it like ["Ann", "Bo"]')
    # A Mac may save an accent as a separate character, which our fonts cannot draw.
    return tuple(" ".join(unicodedata.normalize("NFC", _text(name)).split()) for name in value)


def language(value: object) -> str | None:
    """Read a language such as "de" or "de_DE.UTF-8" and return its code, or None for "auto"."""
    code = i18n.first_known(word(value))
    if not code and word(value) != "auto":
        listed = ", ".join(map(shown, [*i18n.languages(), "auto"]))
        raise UsageError(f"{shown(value)} is not a language of the box", f"use one of {listed}")
    return code


def seconds(value: object) -> float:
    with suppress(ValueError):
        if 0 <= (number := float(word(value))) <= LONGEST_WAKE:
            return number
    raise UsageError(
        f"{shown(value)} will not do", f"give seconds, up to {LONGEST_WAKE}, or 0 for never"
    )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise UsageError(f"{shown(value)} is not text", 'put text in quotes, like "this"')
    text = value.strip()
    if UNREADABLE in text:
        raise UsageError(f"{shown(value)} is not UTF-8", "type it again and save the file as UTF-8")
    if any(unicodedata.category(character) == "Cc" for character in text):
        raise UsageError(f"{shown(value)} has a tab, line break or control code", "take it out")
    return text
