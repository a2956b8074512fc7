"""The verdict on a round of hands: every one of them, best first, and why the best won."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from controller.art import dice
from controller.art.icons import icon
from controller.art.lettering import Font, small
from controller.art.sprites import block, row
from controller.play.who import Who
from controller.ui.components.seats import tag
from controller.ui.frame import Frame
from controller.ui.layout import BODY, LEFT, MIDDLE, RIGHT
from hal.ports import HEIGHT

_DUEL_LINE = 14
_GAP = 3


class Placing(NamedTuple):
    who: Who
    dice: Sequence[tuple[int, bool]]  # each face, and whether to pick it out
    wordings: Sequence[str]  # the hand as text, the fullest first
    score: str  # in the match, after one character for its unit


def draw_verdict(
    frame: Frame, placings: Sequence[Placing], labels: dice.Labels, reasons: Sequence[str]
) -> None:
    """Draw every hand, and under them the first of the `reasons` that fits."""
    font, top = frame.font, BODY if frame.large else BODY + 2
    if len(placings) == 2 and not frame.large:
        foot = _draw_duel(frame, placings, labels)
    else:
        across = 1 if len(placings) <= 4 else 2
        foot = top + _draw_rows(frame, placings, top, across) * font.line
    fitting = (text for text in reasons if foot + len(font.wrap(text)) * font.line <= HEIGHT)
    frame.paragraph(next(fitting, ""), foot)


def _draw_duel(frame: Frame, placings: Sequence[Placing], labels: dice.Labels) -> int:
    font = frame.font
    hands = [
        row(*(dice.die(face, dice.SMALL, solid, labels) for face, solid in placing.dice))
        for placing in placings
    ]
    room = RIGHT - LEFT - hands[0].width - _widest(font, (p.score for p in placings)) - _GAP
    tags = [tag(placing.who, font, room) for placing in placings]
    spare = (room - _widest(font, tags) + _GAP) // 2
    for number, placing in enumerate(placings):
        y = BODY + 1 + number * _DUEL_LINE
        frame.write(tags[number], LEFT + spare, y + 2)
        frame.put(hands[number], LEFT + room - spare + _GAP, y)
        frame.write(placing.score, RIGHT - spare, y + 2, "right")
    return BODY + 1 + len(placings) * _DUEL_LINE


def _draw_rows(frame: Frame, placings: Sequence[Placing], top: int, across: int) -> int:
    """Draw the hands as text in `across` columns, and return the number of lines used."""
    font, lines = frame.font, -(-len(placings) // across)
    width = RIGHT - LEFT if across == 1 else MIDDLE - LEFT - 2
    hands, scores = _what_fits(font, placings, width)
    for_names = width - _widest(font, hands) - _widest(font, scores)
    tags = [tag(placing.who, font, for_names - 1) for placing in placings]
    hand_x = _widest(font, tags)
    hand_x += min(2 * _GAP, (for_names + _GAP - hand_x) // 2) if across == 1 else 0
    for number in range(len(placings)):
        x, y = MIDDLE + 2 if number >= lines else LEFT, top + number % lines * font.line
        frame.write(tags[number], x, y)
        frame.write(hands[number], x + hand_x, y)
        frame.write(scores[number], x + width, y, "right")
    if across > 1:
        frame.put(block(1, lines * font.line - 2), MIDDLE, top)
    return lines


def _what_fits(
    font: Font, placings: Sequence[Placing], width: int
) -> tuple[Sequence[str], Sequence[str]]:
    """Return hands and scores that fit. Names give way first, then the unit, then the scores."""
    names = _widest(font, (tag(placing.who, font, width) for placing in placings))
    icons = _widest(font, (icon(placing.who.icon) for placing in placings))
    scores, nothing = [placing.score for placing in placings], [""] * len(placings)
    figures = [score[1:] for score in scores] if font is small else nothing
    wordings = list(zip(*(placing.wordings for placing in placings), strict=True))
    for left, right in ((names, scores), (icons, scores), (icons, figures), (icons, nothing)):
        for hands in wordings:
            if left + _widest(font, hands) + _widest(font, right) - _GAP <= width:
                return hands, right
    return wordings[-1], nothing


def _widest(font: Font, texts: Iterable[str]) -> int:
    """Return the width of a column of these texts with its gap, or 0 if they are all empty."""
    width = max(map(font.width, texts))
    return width and width + _GAP
