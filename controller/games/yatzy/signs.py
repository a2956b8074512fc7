"""How the screens name things: each category in words and as a little picture, and the bonus."""

from collections.abc import Sequence
from functools import cache

from controller.art.icons import DIE_FACES
from controller.art.lettering import large, small
from controller.art.sprites import Sprite, from_rows, sheet
from controller.games.yatzy.scoring import BONUS_AT, NORDIC, UPPER, Sheet
from controller.ui.frame import LEFT, RIGHT, Frame

# The Nordic card's lower categories, in its order.
_SMALL = """
....... ###.### ###.... #.#.... ...#... ....... ......# .#####. ##...##
....... ###.### ..#.... #.#.... ..###.. ....... ......# ##...## ##...##
###.### ###.### ..#.... #.#.... .##.##. ....... ....#.# .....## .##.##.
###.### ....... .##.... ###.... ##...## .....#. ....#.# ...###. ..###..
###.### ###.### ..#.#.# ..#.#.# .#...#. ...#.#. ..#.#.# ...##.. ..###..
....... #.#.#.# ..#..#. ..#..#. .#.#.#. ...#.#. ..#.#.# ....... ..###..
....... ###.### ###.#.# ..#.#.# .#####. .#.#.#. #.#.#.# ...##.. ..###..
"""
_LARGE = """
....... ###.### ###.... #.#.... ...#... ....... ......# .#####. ##...##
....... ###.### ..#.... #.#.... ..###.. ....... ......# ##...## ##...##
....... ###.### ..#.... #.#.... .##.##. ....... ....#.# ##...## ##...##
###.### ###.### ..#.... #.#.... ##...## ....... ....#.# .....## .##.##.
###.### ....... .##.... #.#.... .#...#. .....#. ....#.# ....##. .#####.
###.### ....... ..#.#.# ###.#.# .#...#. .....#. ..#.#.# ...##.. ..###..
###.### ###.### ..#.#.# ..#.#.# .#...#. ...#.#. ..#.#.# ...##.. ..###..
....... #.#.#.# ..#..#. ..#..#. .#.#.#. ...#.#. ..#.#.# ....... ..###..
....... #.#.#.# ..#.#.# ..#.#.# .#.#.#. .#.#.#. #.#.#.# ...##.. ..###..
....... ###.### ###.#.# ..#.#.# .#####. .#.#.#. #.#.#.# ...##.. ..###..
"""


def title(category: str) -> str:
    return category.replace("three-", "3-").replace("four-", "4-").replace("-", " ").upper()


@cache
def sign(category: str, is_large: bool = False) -> Sprite:
    """At most 7 pixels wide, so that a whole card's fit on one line."""
    if category in UPPER:
        at = UPPER.index(category)
        return large.capitals(str(at + 1)) if is_large else small(DIE_FACES[at])
    return from_rows(
        sheet(_LARGE if is_large else _SMALL)[NORDIC.categories.index(category) - len(UPPER)]
    )


def bonus_wordings(sheet: Sheet) -> tuple[str, str]:
    """How near the upper bonus is: in full, and for where that will not fit."""
    if sheet.bonus:
        return f"BONUS {sheet.bonus}✓", f"{sheet.bonus}✓"
    if sheet.upper + sheet.upper_to_come < BONUS_AT:
        return "NO BONUS", ""
    return f"BONUS {sheet.upper}/{BONUS_AT}", f"{sheet.upper}/{BONUS_AT}"


def draw_line(frame: Frame, y: int, wordings: Sequence[str], right: str) -> None:
    """Text at the right, and at the left the first wording that there is then room for."""
    frame.write(right, RIGHT, y, "right")
    room = RIGHT - LEFT - frame.font.width(right) - 3
    frame.write(frame.font.first_fit(room, *wordings), LEFT, y)
