"""The players' icons, and the symbols that can stand in a line of text."""

from collections.abc import Iterable
from functools import cache

from controller.art import drawings
from controller.art.sprites import Rows, Sprite, from_rows, sheet

LABELS = (
    *("HEART", "STAR", "MOON", "CAT", "TREE", "FISH"),
    *("HOUSE", "SUN", "BOAT", "DUCK", "KEY", "GHOST"),
)
ROBOT_ICON = len(LABELS)  # the robot, which no person can have

ROBOT, CROWN, BANK, FLAG, POT = "🤖", "♛", "🏛", "⚑", "🥣"
PERSON, SKIPPED, SPARKLE, DIE_FACES = "🧍", "»", "✧", "⚀⚁⚂⚃⚄⚅"
WARNING, TEN = "⚠", "⑩"  # the card, in the width of one letter
_SIGN_NAMES = f"◀▶▲▼✓{ROBOT}{CROWN}{BANK}→{FLAG}{POT}●○{PERSON}⬤◯{SKIPPED}{SPARKLE}{DIE_FACES}"
_SIGN_NAMES += WARNING + TEN

# A disk, crossed out.
NOT_SAVING = """
#########..
##.....###.
##.....####
###########
##..###..##
###..#..###
####...####
####...####
###..#..###
##..###..##
###########
"""


def icon(number: int) -> str:
    """The character that lettering draws as this icon."""
    return ROBOT if number == ROBOT_ICON else chr(0xE000 + number)  # private use


@cache
def large_icon(number: int) -> Sprite:
    """13 pixels square, for the header."""
    return from_rows(sheet(drawings.LARGE_ICONS[number // 6])[number % 6])


@cache
def small_symbols() -> dict[str, Rows]:
    return _symbols((*drawings.SMALL_SIGNS, *drawings.SMALL_ICONS))


@cache
def large_symbols() -> dict[str, Rows]:
    return _symbols((*drawings.TALL_SIGNS, *drawings.TALL_ICONS))


def _symbols(sheets: Iterable[str]) -> dict[str, Rows]:
    names = (*_SIGN_NAMES, *map(icon, range(len(LABELS))))
    return dict(zip(names, (rows for art in sheets for rows in sheet(art)), strict=True))
