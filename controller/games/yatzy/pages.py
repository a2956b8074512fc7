"""Pages about each player in turn: their card, and at the end the coach's view of their game."""

from collections.abc import Callable
from functools import partial

from controller.art import dice
from controller.art.icons import icon, large_icon
from controller.errors import TableError
from controller.games.yatzy.coach import Review, Writing, review
from controller.games.yatzy.grid import grid
from controller.games.yatzy.outlook import POINT
from controller.games.yatzy.rules import card_of, sheet_of, turns_of
from controller.games.yatzy.scoring import UPPER
from controller.games.yatzy.signs import bonus_wordings, draw_line, title
from controller.rules import referee
from controller.rules.match import Dice, PlayedBy, clockwise
from controller.ui.context import Context
from controller.ui.frame import BODY, Frame, Prompt
from controller.ui.pages import Pages

Page = Callable[[Frame], None]
_NEXT_PLAYER = 2  # the button
_LARGE_LINES = 3


class Cards(Pages):
    """It starts with whoever's turn it is."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match = context.play.shown
        assert match
        self.match = match
        first = referee.turn(match) if match.winner is None else match.winner
        self.seats = clockwise(match.order, first or 0)

    @property
    def count(self) -> int:
        return len(self._pages)

    def pages_of(self, seat: int) -> list[Page]:
        if not self.context.preferences.large_print:
            return [partial(self._draw_grid, seat)]
        sheet = sheet_of(self.match, seat)
        lines = [
            (title(category), "-" if p is None else str(p))
            for category, p in sheet.categories.items()
        ]
        lines.insert(len(UPPER), ("BONUS", bonus_wordings(sheet)[1] or "0"))
        lines += [("JOKERS", str(sheet.extra))] * bool(sheet.extra) + [("TOTAL", str(sheet.total))]
        starts = range(0, len(lines), _LARGE_LINES)
        return [partial(_draw_lines, lines[at : at + _LARGE_LINES]) for at in starts]

    def draw(self, frame: Frame) -> None:
        owner = self.context.lineup.owner  # a leaver's card, and its mistakes, are still theirs
        who, last = owner(self._pages[self.page][0]), self.page + 1 == self.count
        frame.header(who.name, Prompt("DONE" if last else "NEXT"), large_icon(who.icon))
        self.draw_page(frame)
        following = icon(owner(self._following).icon) * (len(self.seats) > 1)
        frame.keys(["◀", "", following, "", "▶"] if self.count > 1 else [])

    def draw_page(self, frame: Frame) -> None:
        self._pages[self.page][1](frame)

    def hold(self, slot: int) -> None:
        if slot == _NEXT_PLAYER:
            self.page = [seat for seat, _ in self._pages].index(self._following)
        else:
            super().hold(slot)

    @property
    def _pages(self) -> list[tuple[int, Page]]:
        return [(seat, page) for seat in self.seats for page in self.pages_of(seat)]

    @property
    def _following(self) -> int:
        return clockwise(self.seats, self._pages[self.page][0] + 1)[0]

    def _draw_grid(self, seat: int, frame: Frame) -> None:
        sheet = sheet_of(self.match, seat)
        frame.put(grid(sheet.card, sheet.categories, frame.font.line), 0, BODY)
        total = f"+{sheet.extra} = {sheet.total}" if sheet.extra else f"TOTAL {sheet.total}"
        draw_line(frame, BODY + 30, bonus_wordings(sheet), total)


class Coach(Cards):
    """With each player's card, their luck and choices, and the choice that cost most."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        seats = self.match.seats
        self.seats = tuple(sorted(self.seats, key=lambda s: seats[s].player is not PlayedBy.PERSON))
        self._reviews: dict[int, Review] = {}

    def pages_of(self, seat: int) -> list[Page]:
        told = [partial(self._draw_review, seat, draw) for draw in (_draw_account, _draw_costliest)]

        card = super().pages_of(seat)
        return [*card, *told] if len(card) == 1 else [*told, *card]  # never behind many pages

    def _draw_review(self, seat: int, draw: Callable[[Review, Frame], None], frame: Frame) -> None:
        try:
            if seat not in self._reviews:
                self._reviews[seat] = review(card_of(self.match.rules), turns_of(self.match, seat))
        except TableError:
            frame.paragraph("NO COACH: ITS TABLE IS MISSING OR DAMAGED", foot=frame.keys_row)
        else:
            draw(self._reviews[seat], frame)


def _draw_account(told: Review, frame: Frame) -> None:
    """Luck takes up the rounding, so that the figures add up as they are shown."""
    total = (told.mean + told.luck - told.given_away) / POINT
    mean, lost = round(told.mean / POINT, 1), round(told.given_away / POINT, 1)
    lines = [
        ("PERFECT AVERAGE", f"{mean:.1f}"),
        ("YOUR LUCK", f"{total - mean + lost:+z.1f}"),
        ("YOUR CHOICES", f"{-lost:z.1f}"),
        ("YOUR TOTAL", f"{total:.1f}"),
    ]
    _draw_lines(lines[:_LARGE_LINES] if frame.large else lines, frame)


def _draw_costliest(told: Review, frame: Frame) -> None:
    if not told.mistakes or not round(told.mistakes[0].cost / POINT, 1):
        frame.paragraph("NO MISTAKES.\nPERFECT PLAY!", foot=frame.keys_row)
        return
    cost, turn, throw, faces, chosen, best = told.mistakes[0]
    lines = [
        (f"TURN {turn}, THROW {throw}", ""),
        (dice.signs(faces), f"COST {cost / POINT:.1f}"),
        ("YOU", _described(chosen)),
        ("BEST", _described(best)),
    ]
    _draw_lines(lines[-_LARGE_LINES:] if frame.large else lines, frame)


def _described(choice: Writing | Dice) -> str:
    if isinstance(choice, Writing):
        return f"{title(choice.category)} {choice.points}"
    return f"HOLD {dice.signs(sorted(choice))}" if choice else "THROW ALL AGAIN"


def _draw_lines(lines: list[tuple[str, str]], frame: Frame) -> None:
    for number, (left, right) in enumerate(lines):
        draw_line(frame, BODY + (not frame.large) + number * frame.font.line, [left], right)
