"""Lines of a table of results: words at the left, figures at the right."""

from controller.art.icons import icon
from controller.art.lettering import Font
from controller.play.who import Who
from controller.ui.context import Context
from controller.ui.frame import BODY, LEFT, RIGHT, Frame

GAP = 6  # between columns


def line_count(font: Font) -> int:
    """Between the header and the keys."""
    return 36 // font.line


def named(who: Who) -> str:
    return f"{icon(who.icon)} {who.name}"


def title_of(context: Context, game: str) -> str:
    """A game that this release does not have goes by its stored name."""
    return context.entries[game].activity.title if game in context.entries else game.upper()


def line_y(frame: Frame, line: int) -> int:
    """Where to put a label."""
    return BODY + line * frame.font.line


def draw_words(frame: Frame, line: int, words: str, left: int, right: int) -> None:
    label = frame.font.label(frame.font.fit(words, max(0, right - left)))
    frame.put(label, left - 2, line_y(frame, line))


def draw_row(
    frame: Frame, line: int, words: str, figures: str, left: int = LEFT, right: int = RIGHT
) -> None:
    """The words give way to the figures."""
    figures = frame.font.fit(figures, right - left)
    frame.right(frame.font.label(figures), line_y(frame, line), right + 2)
    draw_words(frame, line, words, left, right - frame.font.width(figures) - GAP * bool(figures))


def draw_waiting(frame: Frame, text: str = "READING...") -> None:
    frame.paragraph(text, foot=frame.keys_row)
