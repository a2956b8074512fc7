"""The players' icons, and the symbols that can stand in a line of text."""

from collections.abc import Iterable
from functools import cache

from controller.art import drawings
from controller.art.sprites import Rows, Sprite, from_rows, sheet
from controller.i18n import N_

# A guest goes by the name of their icon.
ICON_NAMES = (
    *(N_("Heart"), N_("Star"), N_("Moon"), N_("Cat"), N_("Tree"), N_("Fish")),
    *(N_("House"), N_("Sun"), N_("Boat"), N_("Duck"), N_("Key"), N_("Ghost")),
)
ROBOT_ICON = len(ICON_NAMES)  # the robot, which no person can have

ROBOT, CROWN, BANK, FLAG, POT = "🤖", "♛", "🏛", "⚑", "🥣"
PERSON, SKIPPED, SPARKLE, DIE_FACES = "🧍", "»", "✧", "⚀⚁⚂⚃⚄⚅"
WARNING, TEN = "⚠", "⑩"  # TEN is the playing card, in the width of one letter
GLOBE, DELETE = "🌐", "⌫"
_SIGN_NAMES = f"◀▶▲▼✓{ROBOT}{CROWN}{BANK}→{FLAG}{POT}●○{PERSON}⬤◯{SKIPPED}{SPARKLE}{DIE_FACES}"
_SIGN_NAMES += WARNING + TEN + GLOBE + DELETE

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
    """Return the character that lettering draws as this icon."""
    return ROBOT if number == ROBOT_ICON else chr(0xE000 + number)  # private use


SYMBOLS = (*_SIGN_NAMES, *map(icon, range(len(ICON_NAMES))))  # in the order of their drawings


@cache
def large_icon(number: int) -> Sprite:
    """Return an icon 13 pixels square, for the header."""
    return from_rows(sheet(drawings.LARGE_ICONS[number // 6])[number % 6])


@cache
def small_symbols() -> dict[str, Rows]:
    return _symbols((*drawings.SMALL_SIGNS, *drawings.SMALL_ICONS))


@cache
def large_symbols() -> dict[str, Rows]:
    return _symbols((*drawings.TALL_SIGNS, *drawings.TALL_ICONS))


def _symbols(sheets: Iterable[str]) -> dict[str, Rows]:
    return dict(zip(SYMBOLS, (rows for art in sheets for rows in sheet(art)), strict=True))
