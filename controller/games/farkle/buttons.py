"""How four HOLD buttons choose among six dice. The fifth banks.

The first button keeps all that scores, which is also how a combination of all six dice is taken.
It is far from the one that banks, so that a slip of the finger does not end the turn. A throw has
at most three faces that score by themselves: ones, fives, and one set of three or more. Each gets
one of the next buttons, which steps through how many of them are kept.
"""

from controller.games.farkle.scoring import all_that_score, points_for_alike
from controller.rules.match import Dice

ALL, FACE_SLOTS = 0, (1, 2, 3)


def face_buttons(thrown: Dice, scoring: str) -> dict[int, int]:
    """The face that each slot steps through, for the slots that have one."""
    faces = (face for face in sorted(set(thrown)) if counts_that_score(thrown, face, scoring))
    return dict(zip(FACE_SLOTS, faces, strict=False))


def counts_that_score(thrown: Dice, face: int, scoring: str) -> list[int]:
    """How many dice of one face may be kept, in rising order."""
    counts = range(1, thrown.count(face) + 1)
    return [count for count in counts if points_for_alike(face, count, scoring)]


def after_press(thrown: Dice, keep: Dice, slot: int, scoring: str) -> Dice:
    """The faces kept after a press of one of the four buttons: always a legal keep, or none."""
    if slot == ALL:
        everything = all_that_score(thrown, scoring)
        return () if keep == everything else everything
    faces = face_buttons(thrown, scoring)
    if slot not in faces:
        return keep
    pressed = faces[slot]
    more = (n for n in counts_that_score(thrown, pressed, scoring) if n > keep.count(pressed))
    # Dice that scored only as part of a combination of all six are let go.
    others = [face for face in keep if face in faces.values() and face != pressed]
    return tuple(sorted(others + [pressed] * next(more, 0)))


def presses_for(thrown: Dice, keep: Dice, wanted: Dice, scoring: str) -> list[int]:
    """The fewest presses, as slots, that change `keep` to `wanted`, which must be legal."""
    routes: dict[Dice, list[int]] = {keep: []}
    queue = [keep]
    while wanted not in routes:
        start = queue.pop(0)
        for slot in (ALL, *FACE_SLOTS):
            if (reached := after_press(thrown, start, slot, scoring)) not in routes:
                routes[reached] = [*routes[start], slot]
                queue.append(reached)
    return routes[wanted]
