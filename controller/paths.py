"""Paths as people type them."""

import os
from pathlib import Path


def expanded(typed: str | Path) -> str:
    """Replace a leading `~` with the home folder.

    A shell does not do this after `--option=`, in quotes or in a file, and on Windows it never
    does. Unlike Path.expanduser, this accepts a name such as `~backup.db` and leaves it alone.
    """
    return os.path.expanduser(typed)  # noqa: PTH111


def typed_path(typed: str | Path) -> Path:
    """Return the path that a user typed, with `~` expanded."""
    return Path(expanded(typed))
