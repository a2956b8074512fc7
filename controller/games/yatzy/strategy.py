"""Yatzy: the hold and the category with the highest mean total, and an easy opponent."""

from controller.games.yatzy import tables
from controller.games.yatzy.outlook import POINT, Outlook
from controller.games.yatzy.rules import Sheets, offers, picking, sheet_of
from controller.games.yatzy.scoring import DICE, UPPER, Sheet
from controller.rules.match import Choice, Dice, Match
from controller.solver.advice import Advice, Strategy
from controller.solver.holds import positions

_PATTERNS = ("yatzy", "large-straight", "small-straight", "full-house")  # that easy play stands on


def best(match: Match[Sheets]) -> Advice:
    state, sheet = match.round_state, sheet_of(match)
    with tables.opened(sheet.card) as table:
        outlook = Outlook(sheet, table)
        hold, category = (
            outlook.best_hold(state.dice, state.throws_left),
            outlook.best_category(state.dice),
        )
        expected = outlook.hold(hold, state.throws_left) / POINT
    held = positions(state, hold) if state.throws_left else None
    report = {"hint": held, "hint_box": category, "expected": round(expected, 3)}
    return Advice(_choice(match, hold, category), report=report)


def easy(match: Match[Sheets]) -> Choice:
    """Collects the face that it has most of, and takes the most points on offer."""
    dice, offered = match.round_state.dice, offers(match)
    category = max(offered, key=offered.__getitem__)
    content = not match.round_state.throws_left or any(map(offered.get, _PATTERNS))
    return _choice(match, dice if content else _most_alike(sheet_of(match), dice), category)


def _most_alike(sheet: Sheet, dice: Dice) -> Dice:
    face = max(dice, key=lambda face: (dice.count(face), UPPER[face - 1] in sheet.open, face))
    return (face,) * dice.count(face)


def _choice(match: Match[Sheets], hold: Dice, category: str) -> Choice:
    """A card that is open too soon, as a leaver may have left it, is closed again."""
    if match.round_state.card_is_open:
        return picking(match, category if len(hold) == DICE else None)
    return positions(match.round_state, hold)


STRATEGY = Strategy(best, easy, offers_hints=True)
