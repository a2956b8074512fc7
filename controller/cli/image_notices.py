"""What the image tells players about its SD card, as it passes from `card.sh` to the screen.

A notice travels as one English line, "Title: Text", which also suits the log. The box recognises
the line by its wording here, and so can show it in the player's language.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, count, takewhile
from typing import NamedTuple

from controller.i18n import N_, tr, verbatim
from controller.ui.context import Context
from controller.ui.notice import Notice
from hal.ports import NEVER

VARIABLE = "DICETABLE_NOTICE"  # then the same with _2, _3 and so on


class Wording(NamedTuple):
    title: str
    text: str  # may have the placeholders {file} and {cause}

    def line(self, **fields: object) -> str:
        return " ".join(f"{self.title}: {self.text.format(**fields)}".split())

    def fields_in(self, line: str) -> Mapping[str, str] | None:
        """The placeholders' values, if the line has this wording."""
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(f"{self.title}: {self.text}"))
        found = re.fullmatch(pattern, line)
        return found.groupdict() if found else None


_NOT_ADDED, _NOT_USED = N_("History not added"), N_("Settings not used")

# card.sh spells these out itself, and a test keeps the two alike.
REPAIRED = Wording(
    N_("Card repaired"), N_("The saved matches were damaged. The newest may be lost.")
)
LOST = Wording(
    N_("Matches lost"), N_("The saved matches were ruined. Any backup on the card is put back.")
)
WORN_OUT = Wording(
    N_("Card worn out"), N_("Nothing can be saved. You can play, but get a new card.")
)
NOT_WRITTEN = Wording(N_("Backup failed"), N_("{file} could not be written ({cause})."))
MISNAMED = Wording(_NOT_USED, N_("Rename {file} to settings.txt. The last good settings apply."))
UNREAD_SETTINGS = Wording(
    _NOT_USED, N_("{file} could not be read ({cause}). The last good settings apply.")
)
NOT_ADDED = Wording(_NOT_ADDED, N_("{file} could not be added ({cause})."))

DAMAGED = Wording(_NOT_ADDED, N_("{file} is damaged, or is not a backup."))
EMPTY = Wording(_NOT_ADDED, N_("{file} is empty."))
NEWER = Wording(_NOT_ADDED, N_("{file} is from a newer dicetable. Update this one."))
TOO_MANY_PLAYERS = Wording(
    N_("Players not added"), N_("{file} has more players than fit. Remove some, and restart.")
)
SALVAGED = Wording(
    N_("Matches repaired"), N_("{file} was damaged. The box kept what it could read.")
)
EMPTY_SETTINGS = Wording(_NOT_USED, N_("{file} is empty. The last good settings apply."))
WRONG_SETTINGS = Wording(_NOT_USED, N_("{file} is wrong ({cause}). The last good settings apply."))

ALL = [value for value in list(globals().values()) if isinstance(value, Wording)]


def open_notices(context: Context, environment: Mapping[str, str]) -> None:
    """Open the notices that the environment holds. Each screenful stays until a press."""
    names = chain([VARIABLE], (f"{VARIABLE}_{number}" for number in count(2)))
    lines = takewhile(bool, (environment.get(name, "") for name in names))
    screens = [
        Notice(context, title, part, seconds=NEVER)
        for title, text in map(_translated, lines)
        for part in _screenfuls(text, context)
    ]
    for screen in reversed(screens):
        context.open(screen)


def _translated(line: str) -> tuple[str, str]:
    """The title and text in the language in use. A line that is not ours stays as it is."""
    for wording in ALL:
        if (fields := wording.fields_in(line)) is not None:
            # Word by word, so that a screenful can end inside a file's name.
            kept = {key: " ".join(map(verbatim, text.split())) for key, text in fields.items()}
            return tr(wording.title), tr(wording.text, **kept)
    title, _, text = line.partition(": ")
    return title, text


def _screenfuls(text: str, context: Context) -> Iterator[str]:
    words: list[str] = []
    font, lines = context.layout.font, context.layout.lines + 1  # a notice has no keys
    for word in text.split(" "):
        if words and len(font.wrap(" ".join([*words, word]))) > lines:
            yield " ".join(words)
            words = []
        words.append(word)
    yield " ".join(words)
