"""What a finished hand is worth while others are still to throw: the shipped tables.

A hand is its place in the game's ladder, worst first.

The files ship with this code, so the format may change. A file is the 15 `ROWS`, with no header,
and then its CRC-32. A row has one entry for each hand: the share of one of the tied leaders,
times `SPLITS * ways ** later`. Entries are unsigned and big-endian, in the fewest bytes that would
hold a share of 1.

Another holding game needs a `ShareTable` in its strategy, and a line in cli/tables.py.
"""

from collections.abc import Callable, Sequence
from math import lcm
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from controller.errors import TableError

PLAYERS = 6
SPLITS = lcm(*range(1, PLAYERS + 1))  # so that any tie splits a round into whole numbers
# (players level on the best hand, players still to throw), each after the rows that it needs
ROWS = [(tied, later) for later in range(1, PLAYERS) for tied in range(1, PLAYERS - later + 1)]

Rows = Callable[[int, int], Sequence[int]]  # (tied, later) -> each hand's share


class ShareTable(NamedTuple):
    """The share of the round that falls to each holder of the best hand so far."""

    path: Path
    hands: int
    ways: int  # that the dice of one turn can fall
    # Given what each hand is worth, in how many of those ways best play ends on each.
    best_play: Callable[[Sequence[int]], Sequence[int]]

    def whole(self, later: int) -> int:
        """The number that stands for a certain win, with so many still to throw."""
        return int(SPLITS * self.ways**later)

    def payoffs(self, finished: Sequence[int], later: int) -> list[int]:
        """What each hand is worth to the player who follows the `finished` hands."""
        return _payoffs(self._read, finished, later)

    def solve(self) -> bytes:
        """Work back from the last player, and return what the file should hold."""
        rows = {(tied, 0): self._final(tied) for tied in range(1, PLAYERS + 1)}
        for tied, later in ROWS:
            row = []
            for hand in range(self.hands):
                payoffs = _payoffs(lambda *key: rows[key], [hand] * tied, later - 1)
                chances = self.best_play(payoffs)
                row.append(
                    sum(chances[:hand]) * rows[tied, later - 1][hand]
                    + chances[hand] * rows[tied + 1, later - 1][hand]
                )
            rows[tied, later] = row
        data = b"".join(share.to_bytes(self._width(key[1])) for key in ROWS for share in rows[key])
        return data + _checksum(data)

    def _final(self, tied: int) -> list[int]:
        return [SPLITS // tied] * self.hands

    def _width(self, later: int) -> int:
        return (self.whole(later).bit_length() + 7) // 8

    def _read(self, tied: int, later: int) -> list[int]:
        if later == 0:
            return self._final(tied)
        widths, row = [self._width(later) for _, later in ROWS], ROWS.index((tied, later))
        try:
            data = self.path.read_bytes()
        except OSError:
            data = b""
        if data[sum(widths) * self.hands :] != _checksum(data[:-4]):
            raise TableError(f"{self.path} is missing or damaged", "install dicetable again")
        start, width = sum(widths[:row]) * self.hands, widths[row]
        starts = range(start, start + width * self.hands, width)
        return [int.from_bytes(data[at : at + width]) for at in starts]


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4)


def _payoffs(rows: Rows, finished: Sequence[int], later: int) -> list[int]:
    alone = rows(1, later)
    if not finished:
        return list(alone)
    best = max(finished)
    return [*[0] * best, rows(finished.count(best) + 1, later)[best], *alone[best + 1 :]]
