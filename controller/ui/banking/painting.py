"""The parts of a push-your-luck game's table that lie under its dice, in either size of print."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from controller.art.lettering import bold
from controller.art.sprites import Sprite, rounded, stamped
from controller.play.who import WhoSits
from controller.ui.components import seats
from controller.ui.frame import Frame
from controller.ui.layout import BODY, LEFT, RIGHT
from hal.ports import HEIGHT, WIDTH

_UNDER_DICE = 36
_ACROSS = 3  # totals on a line, when they are too wide for the strip of seats


class Note(NamedTuple):
    """A few words on the table."""

    wordings: Sequence[str]  # the first that fits is drawn
    solid: bool = False
    brief: str = ""  # a last resort, only for sharing a line with a more important note


def draw_turn(frame: Frame, points: int, notes: Sequence[Note]) -> None:
    """Draw the turn's points over the key that banks them, and the first two notes beside them.

    Large print has only one line, so it drops the second note unless both fit.
    """
    figure = bold.capitals(f"+{points}")
    frame.right(figure, _UNDER_DICE + (3 if frame.large else 4), RIGHT)
    width, notes = RIGHT - figure.width - 1, notes[:2]
    if not frame.large:
        top = _UNDER_DICE + frame.font.line * (2 - len(notes)) // 2
        for line, note in enumerate(reversed(notes)):
            frame.put(_label(frame, note, width), 0, top + line * frame.font.line)
        return
    first, *others = notes
    spare = width - frame.font.label(first.wordings[-1]).width
    left = 0
    for other in others:
        wordings = filter(None, (*other.wordings, other.brief))
        labels = (frame.font.label(text, other.solid) for text in wordings)
        if label := next((each for each in labels if each.width <= spare), None):
            frame.put(label, 0, _UNDER_DICE + 2)
            left = label.width
    frame.put(_label(frame, first, width - left), left, _UNDER_DICE + 2)


def draw_banner(frame: Frame, *wordings: str) -> None:
    """Fill the rows under the dice with one piece of news."""
    text = bold(bold.first_fit(RIGHT - LEFT - 4, *wordings))
    frame.put(stamped(rounded(WIDTH, HEIGHT - seats.STRIP_ROW, 2), text, True), 0, seats.STRIP_ROW)


def draw_news(frame: Frame, notes: Sequence[Note]) -> None:
    """Draw one or two notes between the header and the totals."""
    top = BODY + 6 * (2 - len(notes)) + (not frame.large)
    for line, note in enumerate(notes):
        frame.centre(_label(frame, note, WIDTH), top + line * (12 if frame.large else 11))


def draw_totals(frame: Frame, who: WhoSits, totals: Mapping[int, int], chosen: int | None) -> None:
    """Draw every seat's total at the foot of the screen, with the chosen seat solid."""
    font = frame.font
    widest = max(font.width(str(total)) for total in totals.values())
    if len(totals) * (widest + max(2, widest // 4)) <= WIDTH:
        cells = {seat: seats.Cell([str(total)], None) for seat, total in totals.items()}
        seats.draw_strip(frame, who, cells, chosen)
        return
    width = WIDTH // _ACROSS
    for number, (seat, total) in enumerate(totals.items()):
        text = font.capitals(seats.tag(who(seat), font, width - widest - 3) + str(total))
        line, column = divmod(number, _ACROSS)
        tile = stamped(rounded(width, 12), text, True) if seat == chosen else text
        y = seats.STRIP_ROW + 12 * line + (12 - tile.height) // 2
        frame.centre(tile, y, LEFT + width * column + width // 2)


def _label(frame: Frame, note: Note, width: int) -> Sprite:
    return frame.font.label(frame.font.first_fit(width - 4, *note.wordings), note.solid)
