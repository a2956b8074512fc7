"""Records the text that is painted."""

from contextlib import contextmanager
from unittest.mock import patch

from controller.art.lettering import Font
from controller.ui.frame import Frame


@contextmanager
def lettered():
    """Yield a list that gains every text that is set or wrapped, with its verbatim marks."""
    texts, header = [], Frame.header

    def noting(draw):
        def noted(font, text, *more, **named):
            texts.append(text)
            return draw(font, text, *more, **named)

        return noted

    def noted_header(frame, title, corner=None, icon=None, victory=""):
        texts.extend((title, victory, corner.label if corner else ""))  # their sprites are cached
        header(frame, title, corner, icon, victory)

    with (
        patch.object(Font, "__call__", noting(Font.__call__)),
        patch.object(Font, "label", noting(Font.label)),
        patch.object(Font, "wrap", noting(Font.wrap)),
        patch.object(Frame, "header", noted_header),
    ):
        yield texts
