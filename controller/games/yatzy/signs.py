"""Each category as a little picture."""

from functools import cache

from controller.art.icons import DIE_FACES
from controller.art.lettering import large, small
from controller.art.sprites import Sprite, from_rows, sheet
from controller.games.yatzy.scoring import NORDIC, UPPER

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


@cache
def sign(category: str, is_large: bool = False) -> Sprite:
    """At most 7 pixels wide, so that a whole card's fit on one line."""
    if category in UPPER:
        at = UPPER.index(category)
        return large.capitals(str(at + 1)) if is_large else small(DIE_FACES[at])
    return from_rows(
        sheet(_LARGE if is_large else _SMALL)[NORDIC.categories.index(category) - len(UPPER)]
    )
