"""Stepping through choices that go round."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def cycled(values: Iterable[T], value: T, step: int = 1) -> T:
    """Return the choice `step` places after `value`, wrapping from the last to the first."""
    choices = list(values)
    return choices[(choices.index(value) + step) % len(choices)]
