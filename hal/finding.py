"""One line of `dicetable doctor`'s report."""

from typing import NamedTuple


class Finding(NamedTuple):
    ok: bool
    text: str
    fix: str = ""  # for a fault: the command to run, or what to do by hand
