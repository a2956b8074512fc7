"""What Farkle's house rules are called, each with an example in dice."""

from collections.abc import Callable

from controller.content.symbols import die_signs
from controller.games.farkle.house_rules import HOUSE_RULES
from controller.games.farkle.scoring import Kind, Scoring, points_of
from controller.games.farkle.table_text import NAMES
from controller.i18n import N_, NC_
from controller.rules.activity import OWN, Rules
from controller.rules.match import Dice
from controller.ui.info import ON_OR_OFF, RuleText

TABLE_LABELS = {
    # Translators: the scoring table with every combination, as against the simple one.
    "full": NC_("scoring table", "Full"),
    "simple": N_("Simple"),
    # Translators: the scoring table in which each further die doubles three alike.
    "doubling": N_("Doubling"),
    # Translators: a scoring table that the family has changed.
    OWN: NC_("scoring table", "Our own"),
}
# Translators: a menu with each row of Farkle's scoring table.
_ROWS = N_("Edit scoring")
# Translators: a menu with Farkle's house rules other than its scoring table.
_MORE = N_("More rules")
# Dice that are worth so much under every table. A space parts two throws.
_WORTH = {50: "⚄", 300: "⚂⚂⚂", 350: "⚂⚂⚂⚄", 500: "⚄⚄⚄", 750: "⚅⚅⚅⚀⚄", 1000: "⚅⚅⚅ ⚃⚃⚃"}


def _scored(thrown: Dice, scoring: Scoring) -> str:
    """Return dice with the most that they score, as in "⚃⚃⚃ = 400"."""
    points = max(scoring.keeps(thrown).values(), default=0)
    return f"{die_signs(thrown)} = {points}"


def _throws(*throws: Dice) -> Callable[[Rules], str]:
    return lambda rules: "\n".join(_scored(thrown, Scoring.of(rules)) for thrown in throws)


def _least(points: int) -> str:
    return f"{_WORTH[points or 50]} = {points or 50}"


def _opening(rules: Rules) -> str:
    return _least(int(rules["opening-score"]) if rules["opening"] == "on" else 0)


def _row(label: str, *throws: Dice, values: dict[str, str] = ON_OR_OFF) -> RuleText:
    return RuleText(label, values, example=_throws(*throws), submenu=_ROWS)


def _for_each_number(rule: str, change: str) -> dict[str, str]:
    (values,) = (each.values for each in HOUSE_RULES if each.name == rule)
    return dict.fromkeys(filter(str.isdigit, values), change)


_MORE_ALIKE = {
    # Translators: four, five and six alike score 1000, 2000 and 3000, whatever their face.
    "flat": N_("Fixed"),
    # Translators: each die after the third doubles the points.
    "double": N_("Double"),
    # Translators: each die after the third adds the points of the three again.
    "add": N_("Add"),
    "off": N_("Off"),
}

RULE_TEXTS = {
    "scoring": RuleText(
        N_("Scoring"),
        TABLE_LABELS,
        {"simple": N_("Simple scoring"), "doubling": N_("Doubling"), OWN: N_("Our own scoring")},
        example=_throws((1, 1, 1), (4, 4, 4, 4)),
    ),
    "three-ones": _row(N_("Three ones"), (1, 1, 1)),
    # Translators: four, five or six dice with the same face.
    "more-alike": _row(N_("4 to 6 alike"), (4,) * 4, (4,) * 5, values=_MORE_ALIKE),
    "straight": _row(NAMES[Kind.STRAIGHT], (1, 2, 3, 4, 5, 6)),
    "three-pairs": _row(NAMES[Kind.THREE_PAIRS], (2, 2, 3, 3, 6, 6)),
    "four-and-pair": _row(NAMES[Kind.FOUR_AND_PAIR], (2, 2, 2, 2, 6, 6))._replace(
        applies=lambda rules: rules["three-pairs"] != "off"
    ),
    "two-triplets": _row(NAMES[Kind.TWO_TRIPLETS], (2, 2, 2, 6, 6, 6)),
    "short-straights": _row(NAMES[Kind.SHORT_STRAIGHT], (1, 2, 3, 4, 5), (2, 3, 4, 5, 6)),
    "target": RuleText(N_("Target"), meaning=N_("Banking it starts the last round"), submenu=_MORE),
    "opening": RuleText(
        # Translators: whether a player's first bank must reach a certain score.
        N_("Must open"),
        ON_OR_OFF,
        # Translators: one line, above the least dice that may be banked.
        meaning=N_("First bank from"),
        example=_opening,
        submenu=_MORE,
    ),
    "opening-score": RuleText(
        # Translators: the score that a player's first bank must reach.
        N_("To open"),
        changes=_for_each_number("opening-score", N_("{points} to open")),
        meaning=N_("First bank from"),
        applies=lambda rules: rules["opening"] == "on",
        example=_opening,
        submenu=_MORE,
    ),
    "least-bank": RuleText(
        # Translators: the fewest points that may be banked in any turn.
        N_("Least bank"),
        ON_OR_OFF,
        _for_each_number("least-bank", N_("{points} to bank")),
        # Translators: one line, above the least dice that may be banked.
        N_("Every bank from"),
        example=lambda rules: _least(points_of(rules["least-bank"])),
        submenu=_MORE,
    ),
    "hot-dice": RuleText(
        # Translators: all six dice have been kept. Its value says whether they are thrown again.
        N_("Hot dice"),
        # Translators: one may, or must, throw all six dice again.
        {"may": N_("May"), "must": N_("Must")},
        {"must": N_("Must throw hot dice")},
        # Translators: one line, above six dice that all score.
        {"may": N_("May bank after"), "must": N_("Must throw after")},
        example=lambda rules: "⚀⚀⚀⚄⚄⚄",
        submenu=_MORE,
    ),
    "three-farkles": RuleText(
        # Translators: the penalty for three farkles in a row.
        N_("3 farkles"),
        ON_OR_OFF,
        _for_each_number("three-farkles", N_("3 farkles cost {points}")),
        # Translators: one line, above three throws that score nothing, and their penalty.
        N_("Three in a row"),
        example=lambda rules: f"⚁⚂ ⚅ ⚃ = {-points_of(rules['three-farkles'])}",
        submenu=_MORE,
    ),
}
