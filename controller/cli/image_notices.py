"""What the image tells players about its SD card, as it passes from `card.sh` to the screen.

A notice travels as one English line, "Title: Text", which also suits the log. The box recognises
the line by its wording here, and so can show it in the player's language.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple


def N_(message: str) -> str:
    return message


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

# card.sh spells out these itself.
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
NO_ROOM = Wording(
    N_("Players not added"), N_("{file} has more players than fit. Remove some, and restart.")
)
SALVAGED = Wording(
    N_("Matches repaired"), N_("{file} was damaged. The box kept what it could read.")
)
EMPTY_SETTINGS = Wording(_NOT_USED, N_("{file} is empty. The last good settings apply."))
WRONG_SETTINGS = Wording(_NOT_USED, N_("{file} is wrong ({cause}). The last good settings apply."))

ALL = [value for value in list(globals().values()) if isinstance(value, Wording)]
