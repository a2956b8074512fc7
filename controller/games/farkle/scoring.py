"""What the dice of one throw score in Farkle. `scoring` is the house rule: "full" or "simple"."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations

from controller.rules.match import Dice

DICE = 6
SINGLES = {1: 100, 5: 50}
THREE_ONES = {"full": 300, "simple": 1000}
# The rest count only under full scoring.
MORE_ALIKE = {4: 1000, 5: 2000, 6: 3000}
SIX_DICE = {  # by how many there are of each face
    (1, 1, 1, 1, 1, 1): 1500,
    (2, 2, 2): 1500,
    (2, 4): 1500,
    (3, 3): 2500,
}


def points_for(keep: Dice, scoring: str) -> int:
    """The most that these dice can score together, or 0 unless every one of them scores."""
    counts = {face: keep.count(face) for face in keep}
    by_face = [points_for_alike(face, count, scoring) for face, count in counts.items()]
    as_a_whole = SIX_DICE.get(tuple(sorted(counts.values())), 0) if scoring == "full" else 0
    return max(sum(by_face) if all(by_face) else 0, as_a_whole)


def points_for_alike(face: int, count: int, scoring: str) -> int:
    """What so many dice of one face score, or 0 unless every one of them scores."""
    if scoring == "full" and count in MORE_ALIKE:
        return MORE_ALIKE[count]
    threes, singles = divmod(count, 3)
    if singles and face not in SINGLES:
        return 0
    three = THREE_ONES[scoring] if face == 1 else 100 * face
    return threes * three + singles * SINGLES.get(face, 0)


@lru_cache(maxsize=2)  # the rules and every frame of the screen ask about the same throw
def keeps(thrown: Dice, scoring: str) -> Mapping[Dice, int]:
    """Each set of faces that may be kept from a throw, in rising order, with its points.

    There are none if the throw is a farkle.
    """
    sizes = range(1, len(thrown) + 1)
    subsets = dict.fromkeys(keep for size in sizes for keep in combinations(sorted(thrown), size))
    return {keep: points for keep in subsets if (points := points_for(keep, scoring))}


def all_that_score(thrown: Dice, scoring: str) -> Dice:
    return max(keeps(thrown, scoring), key=len, default=())


def dice_left(thrown: int, kept: int) -> int:
    """How many dice the next throw has: those not kept, or all six once all are kept."""
    return thrown - kept or DICE
