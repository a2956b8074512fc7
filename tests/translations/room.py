"""Measures each message's room, by lengthening it in every scene until it stops fitting."""

import re
from bisect import bisect_left
from gettext import NullTranslations
from typing import NamedTuple

from tests.support.scenes import SCENES as PICTURED
from tests.translations.scenes import SCENES
from tests.translations.stage import Stage

_PLACEHOLDER = re.compile(r"\{\w+\}")
MOST_ADDED = 100  # letters; a message that takes so many more has no limit worth telling
_MARK = "\N{LATIN CAPITAL LETTER ETH}"  # as wide as most letters, and in no message


class Room(NamedTuple):
    added: int  # letters that fit beyond the English
    scene: str


class Padded(NullTranslations):
    """English, with letters added to one message. It notes each message that is looked up."""

    def __init__(self, key=None, added=0):
        super().__init__()
        self._key, self._added, self.seen = key, added, set()

    def gettext(self, message):
        return self._pad((None, message), message)

    def ngettext(self, singular, plural, count):
        return self._pad((None, singular), singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self._pad((context, message), message)

    def _pad(self, key, text):
        self.seen.add(key)
        if key != self._key:
            return text
        # The first letter is exchanged for the mark, which shows whether the message is painted.
        marked = re.sub(r"[A-Za-z](?![^{]*\})", _MARK, text, count=1)
        words = f"{' ' if ' ' in text else 'N'}NNNNN" * MOST_ADDED
        return marked + re.sub(" $", "N", words[: self._added])


def measure():
    """The least room that each painted message has in any scene, by its key."""
    rooms = {}
    for name, scene in SCENES.items():
        stage = Stage(scene)
        for large in (False, True):
            paintings = stage.paintings(looked_up := Padded(), large)
            shown = " ".join(text for painting in paintings for text in painting.texts).lower()
            # Most of what a screen looks up is only for its words, and need not be tried.
            for key in (key for key in looked_up.seen if _first_word(key[1]) in shown):
                least = rooms[key].added if key in rooms else MOST_ADDED
                if (added := _letters_that_fit(stage, large, key, least)) is not None:
                    known = rooms[key].scene if key in rooms else ""
                    rooms[key] = Room(added, known or (name if name in PICTURED else ""))
    return rooms


def _first_word(english):
    return "".join(re.findall(r"[a-z]+", _PLACEHOLDER.sub(" ", english).lower())[:1])


def _letters_that_fit(stage, large, key, most):
    """How many letters can be added, up to `most`, or None if the message is not painted here."""

    def painted(paintings):
        return any(_MARK in text for painting in paintings for text in painting.set_texts)

    def overflows(added):
        paintings = stage.paintings(Padded(key, added), large)
        return not painted(paintings) or bool(stage.faults(paintings, large))

    if not overflows(most):
        return most
    if not painted(stage.paintings(Padded(key), large)):
        return None
    return bisect_left(range(1, most + 1), True, key=overflows)


def note(english, room):
    """What a translator is told of a message's room."""
    if room is None:
        return "Not on the display."
    letters = len(_PLACEHOLDER.sub("", english)) + room.added
    limit = "no limit" if room.added == MOST_ADDED else f"about {letters} letters"
    return f"Room: {limit}." + (f" Scene: {room.scene}." if room.scene else "")
