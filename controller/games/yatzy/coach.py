"""Why a game ended where it did: the mean, plus the luck of the dice, less the cost of choices.

Each throw and each choice moves the mean final total under best play. Those moves lead from the
blank sheet's mean to the total itself, so the account balances exactly. Its figures are
whole numbers, with `outlook.POINT` to a point.
"""

from collections.abc import Iterable
from typing import NamedTuple

from controller.games.yatzy import tables
from controller.games.yatzy.outlook import Outlook
from controller.games.yatzy.scoring import DICE, THROWS, Card, Sheet
from controller.games.yatzy.turns import Turn
from controller.rules.match import Dice


class Writing(NamedTuple):
    category: str
    points: int


class Mistake(NamedTuple):
    cost: int
    turn: int  # from 1, like the throw
    throw: int
    dice: Dice
    chosen: Writing | Dice  # a category, or the dice held
    best: Writing | Dice


class Review(NamedTuple):
    mean: int
    luck: int
    mistakes: tuple[Mistake, ...]  # the costliest first

    @property
    def given_away(self) -> int:
        return sum(mistake.cost for mistake in self.mistakes)


def review(card: Card, turns: Iterable[Turn]) -> Review:
    """Of one player's turns. Raises TableError if the card's table cannot be read."""
    sheet, luck, mistakes = Sheet.blank(card), 0, []
    with tables.opened(card) as table:
        mean = standing = Outlook(sheet, table).before_throwing
        for number, turn in enumerate(turns, 1):
            outlook = Outlook(sheet, table)
            for throw, dice in enumerate(turn.throws, 1):
                left = THROWS - throw
                best_hold = outlook.best_hold(dice, left)
                at_best = outlook.hold(best_hold, left)
                luck += at_best - standing
                chosen: Writing | Dice
                if throw < len(turn.throws):
                    chosen = turn.holds[throw - 1]
                    standing = outlook.hold(turn.holds[throw - 1], left)
                else:  # a stand and its category are one choice
                    chosen = Writing(turn.category, sheet.offers(dice)[turn.category])
                    standing = outlook.categories(dice)[turn.category]
                if standing < at_best:
                    best = best_hold if len(best_hold) < DICE else _best_writing(outlook, dice)
                    mistakes.append(Mistake(at_best - standing, number, throw, dice, chosen, best))
            sheet = sheet.written(turn.category, turn.throws[-1])
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Review(mean, luck, tuple(mistakes))


def _best_writing(outlook: Outlook, dice: Dice) -> Writing:
    category = outlook.best_category(dice)
    return Writing(category, outlook.sheet.offers(dice)[category])
