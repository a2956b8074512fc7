"""The box as rows of text, with every pixel of its screen."""

import textwrap
from collections.abc import Collection
from typing import NamedTuple

from PIL.Image import Image

from hal.ports import HEIGHT, HOLDS, WIDTH, Brightness, Button
from hal.sim.box import LEGEND, hold_centre

DIM, LIT, PLAIN = "\x1b[2m", "\x1b[7m", "\x1b[m"


class Cells(NamedTuple):
    """A way to show several pixels in one character."""

    dots: tuple[tuple[int, int], ...]  # the pixel for each bit of an index into `glyphs`
    glyphs: str
    border: str

    @property
    def across(self) -> int:
        return 1 + max(x for x, _ in self.dots)

    @property
    def down(self) -> int:
        return 1 + max(y for _, y in self.dots)

    @property
    def needs(self) -> tuple[int, int]:
        """Columns and rows, with the border, the buttons, the legend and a line for the log."""
        return WIDTH // self.across + 2, HEIGHT // self.down + 6

    def rows(self, frame: Image) -> list[str]:
        pixels = frame.convert("L").tobytes()
        rows = []
        for top in range(0, HEIGHT, self.down):
            codes = [0] * (WIDTH // self.across)
            for bit, (x, y) in enumerate(self.dots):
                line = pixels[(top + y) * WIDTH :][x : WIDTH : self.across]
                codes = [code | on & 1 << bit for code, on in zip(codes, line, strict=True)]
            rows.append("".join(self.glyphs[code] for code in codes))
        return rows


BLOCKS = Cells(((0, 0), (0, 1)), " ▀▄█", "┌┐└┘─│")
BRAILLE = Cells(
    ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)),
    " " + "".join(chr(0x2800 + code) for code in range(1, 256)),
    "┌┐└┘─│",
)
ASCII = Cells(((0, 0), (0, 1)), ' "o8', "++++-|")


def usable(encoding: str) -> list[Cells]:
    """The kinds of cell that a terminal's character set has, the clearest first."""
    return [
        cells
        for cells in (BLOCKS, BRAILLE, ASCII)
        if b"?" not in (cells.glyphs + cells.border).encode(encoding, "replace")
    ]


def too_small(kinds: list[Cells], columns: int, rows: int) -> list[str]:
    needs = "{}x{}".format(*min(cells.needs for cells in kinds))
    text = f"This terminal is too small ({columns}x{rows}). Make it at least {needs}"
    if BRAILLE not in kinds:
        text += ", or start again with a UTF-8 locale (LC_ALL=C.UTF-8), which fits 80x24"
    return textwrap.wrap(text + ". Q quits.", max(1, columns - 1))[: rows - 1]


def draw(cells: Cells, frame: Image, brightness: Brightness, lit: Collection[Button]) -> list[str]:
    """Rows of equal width: all that `cells.needs` but the line for the log."""
    width = WIDTH // cells.across
    top_left, top_right, bottom_left, bottom_right, level, upright = list(cells.border)
    picture = cells.rows(frame)
    if brightness is Brightness.OFF:
        picture = [" " * width for _ in picture]
    elif brightness is Brightness.DIM:
        picture = [DIM + row + PLAIN for row in picture]

    def buttons(*places: tuple[Button, str, int]) -> str:
        row, end = "", 0
        for button, label, centre in places:
            start = 1 + centre // cells.across - (len(label) + 2) // 2
            row += " " * (start - end) + (
                f"{LIT}[{label}]{PLAIN}" if button in lit else f"[{label}]"
            )
            end = start + len(label) + 2
        return row + " " * (width + 2 - end)

    return [
        top_left + " dicetable ".center(width, level) + top_right,
        *(upright + row + upright for row in picture),
        bottom_left + level * width + bottom_right,
        buttons(*((hold, f" HOLD {n + 1} ", hold_centre(n)) for n, hold in enumerate(HOLDS))),
        buttons(
            (Button.MENU, " MENU: M or Esc ", 22),
            (Button.ROLL, "ROLL: Space".center(33), hold_centre(3)),
        ),
        DIM + "    ".join(("1-5: hold", *LEGEND)).center(width + 2) + PLAIN,
    ]
