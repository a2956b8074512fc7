"""The shipped tables: the mean points still to come from any sheet, under best play.

`solve.py` writes them. They ship with this code, so the format may change. A file is a run of
little-endian records with no header, each ending in a CRC-32 that starts from its own offset:

- For each category, a byte for each of the 252 hands: what the hand pays there.
- For each set of filled categories (`row_of`), a `ROW`: the whole points to come, then what to
  add for each upper total (`uppers_of`), in 1/1024 of a point.
"""

import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from zlib import crc32

from controller.errors import TableError
from controller.games.yatzy.scoring import BONUS_AT, DICE, UPPER, Card, Sheet

FOLDER = Path(__file__).with_name("data")
HANDS = 252
STEPS = 1024  # to a point
WIDTH = 44  # the most upper totals that a row lists
ROW = struct.Struct(f"<H{WIDTH}H")  # whole points, then what each upper total adds, in steps
_CHECK = 4  # bytes


def path(card: Card) -> Path:
    return FOLDER / f"{card.name}.bin"


def row_count(card: Card) -> int:
    rows = 1 << len(card.categories)
    return rows + rows // 2 if card.jokers else rows


def row_of(sheet: Sheet) -> int:
    """A bit for each filled category. Sheets that earn extras follow all the others."""
    filled = sum(1 << at for at, points in enumerate(sheet.points) if points is not None)
    return filled + (1 << len(sheet.points) - 1 if sheet.earns_extra else 0)


def uppers_of(row: int) -> range:
    """The upper totals that a row lists.

    The first stands for all that must miss the bonus, if any must, and 63 for all that have it.
    """
    most = [0, 0]  # that the open upper categories could add, and that the filled ones could hold
    for at in range(len(UPPER)):
        most[row >> at & 1] += DICE * (at + 1)
    return range(max(0, BONUS_AT - 1 - most[0]), min(BONUS_AT, most[1]) + 1)


def sealed(data: bytes, offset: int) -> bytes:
    """With a checksum that also covers where in the file it belongs."""
    return data + crc32(data, offset).to_bytes(_CHECK, "little")


class Table:
    """An open table. It reads only what it is asked for, and checks all that it reads."""

    def __init__(self, card: Card, file: BinaryIO) -> None:
        self._card, self._file = card, file
        self._rows: dict[int, tuple[int, Sequence[int]]] = {}

    def payments(self, category: str) -> bytes:
        """What a category pays for each hand. To read this is far quicker than to work it out."""
        return self._read(self._card.categories.index(category) * (HANDS + _CHECK), HANDS)

    def to_come(self, row: int, upper: int) -> int:
        """In steps."""
        if row not in self._rows:
            offset = len(self._card.categories) * (HANDS + _CHECK) + row * (ROW.size + _CHECK)
            self._rows[row] = uppers_of(row).start, ROW.unpack(self._read(offset, ROW.size))
        lowest, entries = self._rows[row]
        return entries[0] * STEPS + entries[1 + max(0, min(upper, BONUS_AT) - lowest)]

    def _read(self, offset: int, size: int) -> bytes:
        self._file.seek(offset)
        data = self._file.read(size + _CHECK)
        if data != sealed(data[:size], offset):
            raise _unusable(self._card)
        return data[:size]


@contextmanager
def opened(card: Card) -> Iterator[Table]:
    try:
        with path(card).open("rb", buffering=0) as file:
            yield Table(card, file)
    except OSError as error:
        raise _unusable(card) from error


def _unusable(card: Card) -> TableError:
    return TableError(f"{path(card)} is missing or damaged", "install dicetable again")
