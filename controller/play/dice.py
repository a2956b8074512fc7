"""Where faces come from. A source is asked for so many dice of so many sides."""

import random
from collections.abc import Callable, Iterable
from itertools import islice

from controller.errors import UsageError
from controller.rules.match import Dice

DiceSource = Callable[[int, int], Dice]


def fair(seed: int | None = None) -> DiceSource:
    """Return dice that use the system's randomness, or a seed. `randint` has no modulo bias."""
    generator = random.SystemRandom() if seed is None else random.Random(seed)
    return lambda count, sides: tuple(generator.randint(1, sides) for _ in range(count))


def loaded(faces: Iterable[int]) -> DiceSource:
    """Return dice that show these faces in order."""
    remaining = iter(faces)

    def throw(count: int, sides: int) -> Dice:
        dice = tuple(islice(remaining, count))
        if len(dice) < count:
            cause = f"--dice ran out: a throw needs {count} and {len(dice)} remain"
            raise UsageError(cause, "give more faces")
        if max(dice, default=1) > sides:
            raise UsageError(f"--dice face cannot be {max(dice)}", f"choose from 1 to {sides}")
        return dice

    return throw
