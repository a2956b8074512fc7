"""What a part of the benchmark reports."""

from typing import NamedTuple

HEADING = "| Figure | Measured | Target |\n|---|---|---|"
TIMES = "\N{MULTIPLICATION SIGN}"


class NotMeasuredError(Exception):
    """Raised by a part that lacks a tool on this machine. It does not fail the benchmark."""


class Figure(NamedTuple):
    """One result: a ratio within this run, or a count or time in `unit`."""

    name: str  # says plainly what is compared
    value: float
    unit: str
    detail: str = ""  # the raw measurements behind the value
    at_most: float | None = None
    at_least: float | None = None
    headline: bool = True  # whether the closing table has it even when its target is met

    @property
    def met(self):
        too_high = self.at_most is not None and self.value > self.at_most
        too_low = self.at_least is not None and self.value < self.at_least
        return not (too_high or too_low)

    @property
    def measured(self):
        space = "" if self.unit.startswith((TIMES, "%")) else " "
        missed = "" if self.met else " **missed**"
        return f"{_number(self.value)}{space}{self.unit}".rstrip() + missed

    @property
    def target(self):
        limits = (("≥", self.at_least), ("≤", self.at_most))
        return " ".join(sign + _number(limit) for sign, limit in limits if limit is not None)

    def row(self):
        return f"| {self.name} | {self.measured} | {self.target} |"

    def __str__(self):
        return "; ".join(filter(None, [f"{self.name}: {self.measured}", self.target, self.detail]))


def ratio(name, ours, theirs, unit, **limits):
    """The figure `ours / theirs`, with both measurements as its detail."""
    detail = f"{ours:.2f} {unit} against {theirs:.2f} {unit}"
    return Figure(name, ours / theirs, TIMES, detail, **limits)


def _number(value):
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
