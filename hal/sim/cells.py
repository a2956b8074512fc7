"""Draws the box as rows of characters, with every pixel of its display."""

import textwrap
from collections.abc import Collection
from typing import NamedTuple

from PIL.Image import Image

from hal.ports import HEIGHT, HOLDS, WIDTH, Brightness, Button
from hal.sim.model import HATS, Model, hold_centre

DIM, LIT, PLAIN = "\x1b[2m", "\x1b[7m", "\x1b[m"
_JOYSTICK = (Button.LEFT, Button.UP, Button.PUSH, Button.DOWN, Button.RIGHT)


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

    def pixel_at(self, column: int, row: int) -> tuple[int, int]:
        """Return the pixel in a character cell. Cells count from the corner of the border."""
        return (column - 1) * self.across, (row - 1) * self.down + self.down // 2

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
    """Return the kinds of cell that the terminal's encoding can show, the clearest first."""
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


def draw(
    cells: Cells, model: Model, frame: Image, brightness: Brightness, lit: Collection[Button]
) -> list[str]:
    """Return the box as rows of equal width. They fill `cells.needs`, but for the log's line."""
    width = WIDTH // cells.across
    top_left, top_right, bottom_left, bottom_right, level, upright = list(cells.border)
    picture = cells.rows(frame)
    if brightness is Brightness.OFF:
        picture = [" " * width for _ in picture]
    elif brightness is Brightness.DIM:
        picture = [DIM + row + PLAIN for row in picture]

    def buttons(labels: list[_Label]) -> str:
        row, end = "", 0
        for button, text, start in labels:
            row += " " * (start - end) + (LIT + text + PLAIN if button in lit else text)
            end = start + len(text)
        return row + " " * (width + 2 - end)

    title = HATS.get(model.board, "dicetable") if model.is_hat else "dicetable"
    first = "Arrows, Enter: joystick" if model.is_hat else "1-5: hold"
    legend = "    ".join((first, "A: hold all", "6: sixth die", "Q: quit"))
    return [
        top_left + f" {title} ".center(width, level) + top_right,
        *(upright + row + upright for row in picture),
        bottom_left + level * width + bottom_right,
        *map(buttons, _labels(cells, model)),
        DIM + legend.center(width + 2) + PLAIN,
    ]


def button_at(cells: Cells, model: Model, column: int, row: int) -> Button | None:
    """Return the button in a character cell, if any. Cells count from the corner of the border."""
    for number, labels in enumerate(_labels(cells, model), HEIGHT // cells.down + 2):
        for button, text, start in labels:
            if number == row and 0 <= column - start < len(text):
                return button
    return None


class _Label(NamedTuple):
    button: Button
    text: str
    start: int


def _labels(cells: Cells, model: Model) -> tuple[list[_Label], list[_Label]]:
    """Lay out the two rows of buttons."""

    def label(button: Button, text: str, centre: int) -> _Label:
        return _Label(button, f"[{text}]", centre // cells.across - len(text) // 2)

    upper = [
        label(button, button.upper().center(8), hold_centre(n))
        for n, button in enumerate(_JOYSTICK if model.is_hat else HOLDS)
        if not model.is_hat or button in model.wiring.buttons
    ]
    menu = label(Button.MENU, " MENU: M or Esc ", 22)
    if model.is_hat and Button.ALL in model.wiring.buttons:
        spare = label(Button.ALL, " ALL: A ", hold_centre(2))
        return upper, [menu, spare, label(Button.ROLL, "ROLL: Space".center(18), 104)]
    return upper, [menu, label(Button.ROLL, "ROLL: Space".center(33), hold_centre(3))]
