"""Text as sprites: small for sentences, tiny for figures, bold for titles and names."""

import unicodedata
from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path

from luma.core.legacy.font import LCD_FONT, TINY_FONT

from controller.art.icons import SYMBOLS
from controller.art.sprites import Columns, Sprite, from_columns

LINE = 9  # from one line of small text to the next
NO_BREAK = "\u00a0"  # a space that `wrap` keeps


def _set(text: str, glyph: Callable[[str], Columns], space: int) -> list[int]:
    """Trim each glyph to its ink, and leave one column between them."""
    columns: list[int] = []
    for character in text:
        shape = glyph(character)
        inked = [x for x, column in enumerate(shape) if column]
        columns += [*shape[inked[0] : inked[-1] + 1], 0] if inked else [0] * space
    return columns[:-1]


def _small_glyph(character: str) -> Columns:
    character = {"0": "O", NO_BREAK: " "}.get(character, character)  # its zero has a slash
    return SYMBOLS.get(character) or LCD_FONT[ord(character if character.isascii() else "?")]


@cache
def _bold_font() -> str:
    return Path(__file__).with_name("misc-fixed-8x13-bold.hex").read_text("ascii")


def _bold_glyph(character: str) -> Columns:
    """Empty if the font lacks it. Looking up the few in use is cheaper than parsing them all."""
    digits = _bold_font().partition(f"\n{ord(character):04X}:")[2][:32]
    return [int(digits[at : at + 4], 16) for at in range(0, len(digits), 4)]


@lru_cache(maxsize=256)
def small(text: str) -> Sprite:
    return from_columns(_set(text, _small_glyph, space=3), 7)


@lru_cache(maxsize=64)
def tiny(text: str) -> Sprite:
    return from_columns(_set(text, lambda c: [x >> 1 for x in TINY_FONT[ord(c)]], space=2), 5)


@lru_cache(maxsize=64)
def bold(text: str) -> Sprite:
    """13 rows, of which capitals fill 1 to 10."""
    return from_columns(_set(text, _bold_glyph, space=4), 13)


def bold_capitals(text: str) -> Sprite:
    """10 rows: for text without accents or descenders."""
    sprite = bold(text)
    return sprite.crop((0, 1, sprite.width, 11))


def printable(name: str) -> str:
    """The name as the bold font can draw it, or nothing if the font lacks one of its letters."""
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    return name if all(map(_bold_glyph, name)) else ""


@lru_cache(maxsize=32)
def shortened(name: str, width: int) -> Sprite:
    """In bold, as much of it as fits."""
    text = name = name[:width]  # a letter is at least a pixel wide
    while name and bold(text).width > width:
        name = name[:-1].rstrip()
        text = f"{name}."
    return bold(text)


@lru_cache(maxsize=32)
def wrap(text: str, width: int = 126) -> tuple[str, ...]:
    """Break small text into lines, at spaces and at its own line ends."""
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split(" "):
            if line and small(f"{line} {word}").width > width:
                lines.append(line)
                line = ""
            for character in f" {word}" if line else word:  # a word longer than a line is cut
                if len(_set(line + character, _small_glyph, space=3)) > width:
                    lines.append(line)
                    line = ""
                line += character
        lines.append(line)
    return tuple(lines)
