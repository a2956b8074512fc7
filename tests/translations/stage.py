"""Shows a scene in any language and size of print, with each of its pages or menu items."""

from contextlib import contextmanager
from functools import cached_property
from gettext import NullTranslations
from unittest.mock import patch

from controller import i18n
from controller.box.outputs import Outputs
from controller.ui.frame import Frame
from controller.ui.menu import Menu
from controller.ui.pages import Pages
from tests.support.lettering import MadeUpLanguage
from tests.translations.fit import Painting

ENGLISH = NullTranslations()


@contextmanager
def speaking(catalogue):
    with patch.object(i18n, "_catalogue", catalogue):
        yield


class Stage:
    """Playing up to a scene is slow, so it is done again only for a screen that keeps its text."""

    def __init__(self, scene):
        self._scene = scene
        self._box = self._play()
        self._english = {large: self._paint(self._box, large) for large in (False, True)}

    def paintings(self, catalogue, large):
        """Each page, or the menu with each item selected, or else the screen as it is."""
        with speaking(catalogue):
            return self._paint(self._play() if self._keeps_its_text else self._box, large)

    def faults(self, paintings, large):
        """What is wrong with these paintings, which includes showing less than English does."""
        faults = [fault for painting in paintings for fault in painting.faults]
        if not self._runs_over_pages:
            faults += [fault for painting in paintings for fault in painting.lost_lines()]
            for painting, english in zip(paintings, self._english[large], strict=False):
                if painting.blanks > english.blanks:
                    faults.append(f"some text is left out, beside {sorted(painting.texts)}")
        return list(dict.fromkeys(faults))

    def words(self, catalogue):
        """The screen in words, and all the announcements on the way to it."""
        with speaking(catalogue):
            self._box._bookmark = 0
            return [self._box.text, *self._box.said()]

    @cached_property
    def _runs_over_pages(self):
        screen = self._box.loop.screen
        return isinstance(screen, Pages) and hasattr(screen.pages()[0], "passages")

    @cached_property
    def _keeps_its_text(self):
        """Whether the screen was given text as it opened, as a question or a notice is."""
        with speaking(MadeUpLanguage()):
            texts = self._paint(self._box, False)[0].texts
        return bool(texts & self._english[False][0].texts)

    def _play(self):
        with patch.object(Outputs, "compose", lambda *_: Frame()):  # drawing the way there is slow
            return self._scene()

    def _paint(self, box, large):
        context, screen = box.context, box.loop.screen
        context.preferences.large_print = large
        cursor = box.loop._controls.cursor(screen)

        def painting():
            frame = Frame(context.layout, cursor, not context.saver.saving)
            return Painting(screen.content(), frame)

        if not isinstance(screen, Menu | Pages):
            return [painting()]
        place, every = (
            ("page", screen.pages) if isinstance(screen, Pages) else ("selected", screen.items)
        )
        paintings = []
        for number in range(len(every())):
            setattr(screen, place, number)
            paintings.append(painting())
        setattr(screen, place, 0)
        return paintings
