"""`dicetable backup` and `dicetable restore`."""

import logging
from pathlib import Path

from controller.store import backups
from controller.store.merging import Counts
from controller.store.players import MOST_PLAYERS

log = logging.getLogger(__name__)


def back_up(folder: Path, file: Path) -> None:
    print(f"Backed up {_in_words(backups.back_up(folder, file))}.")


def restore(folder: Path, file: Path, salvage: bool) -> None:
    restored = backups.restore(folder, file, salvage)
    if restored.lost:
        log.warning("%s is damaged: %s", file, restored.lost)
    if restored.no_room_for:
        names = ", ".join(player.name for player in restored.no_room_for)
        fix = "remove others on the box, and restore again"
        log.warning("no room for %s: %d players is the most; %s", names, MOST_PLAYERS, fix)
    print(f"Added {_in_words(restored.added)}.")
    if any(restored.updated):
        print(f"Updated {_in_words(restored.updated)}.")


def _in_words(counts: Counts) -> str:
    players = f"{counts.players} player{'' if counts.players == 1 else 's'}"
    return f"{players} and {counts.matches} match{'' if counts.matches == 1 else 'es'}"
