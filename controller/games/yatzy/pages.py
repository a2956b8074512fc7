"""Pages about each player in turn: their score card, and at the end the coach's view."""

from collections.abc import Iterator
from functools import partial

from controller.art import dice
from controller.art.icons import icon
from controller.errors import TableError
from controller.games.yatzy.coach import Review, Writing, review
from controller.games.yatzy.grid import grid
from controller.games.yatzy.outlook import POINT
from controller.games.yatzy.rules import card_of, sheet_of, turns_of
from controller.games.yatzy.scoring import UPPER, Sheet
from controller.games.yatzy.text import bonus_wordings, bonus_words, points_in, title
from controller.i18n import decimal, tr
from controller.play.who import Who
from controller.rules import referee
from controller.rules.match import Dice, PlayedBy, clockwise
from controller.ui.components.text import Figures, Paragraph
from controller.ui.content import Body, Content, Drawing, Key
from controller.ui.context import Context
from controller.ui.frame import Frame
from controller.ui.layout import BODY
from controller.ui.pages import Pages


class ScoreCards(Pages):
    """Everyone's score card, beginning with whoever's turn it is."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        match = context.play.shown
        assert match
        self.match = match
        first = referee.turn(match) if match.winner is None else match.winner
        self.seats = clockwise(match.order, first or 0)

    def pages_of(self, seat: int) -> list[Body]:
        sheet, layout = sheet_of(self.match, seat), self.context.layout
        if not layout.large:
            return [Drawing(partial(_draw_grid, sheet), lambda: (row[2] for row in _rows(sheet)))]
        rows = list(_rows(sheet))
        pages = (rows[at : at + layout.lines] for at in range(0, len(rows), layout.lines))
        return [Figures([row[:2] for row in page], [row[2] for row in page]) for page in pages]

    def title(self) -> str:
        return self._owner(self._seat).name

    def pages(self) -> list[Body]:
        return [page for seat in self.seats for page in self.pages_of(seat)]

    def middle_key(self, count: int) -> Key | None:
        if len(self.seats) == 1:
            return None
        following = clockwise(self.seats, self._seat + 1)[0]
        who = self._owner(following)
        return Key(icon(who.icon), partial(self._show, following), who.name)

    def content(self) -> Content:
        return super().content()._replace(icon=self._owner(self._seat).icon)

    @property
    def _seat_by_page(self) -> list[int]:
        return [seat for seat in self.seats for _ in self.pages_of(seat)]

    @property
    def _seat(self) -> int:
        return self._seat_by_page[self.page]

    def _owner(self, seat: int) -> Who:
        return self.context.lineup.owner(seat)  # a leaver's card, and its mistakes, stay theirs

    def _show(self, seat: int) -> None:
        self.page = self._seat_by_page.index(seat)


class Coach(ScoreCards):
    """Each player's score card, their luck and choices, and the choice that cost most."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        seats = self.match.seats
        self.seats = tuple(sorted(self.seats, key=lambda s: seats[s].player is not PlayedBy.PERSON))
        self._reviews: dict[int, Review] = {}

    def pages_of(self, seat: int) -> list[Body]:
        # A review takes a while, so each is worked out only when one of its pages is shown.
        told: list[Body] = [
            Drawing(
                partial(lambda n, frame: self._told(seat)[n].paint(frame), number),
                partial(lambda n: self._told(seat)[n].words(), number),
            )
            for number in range(2)
        ]
        card = super().pages_of(seat)
        return [*card, *told] if len(card) == 1 else [*told, *card]  # never behind many pages

    def _told(self, seat: int) -> list[Body]:
        try:
            if seat not in self._reviews:
                self._reviews[seat] = review(card_of(self.match.rules), turns_of(self.match, seat))
        except TableError:
            return [Paragraph(tr("No coach: its table is missing or damaged"))] * 2
        return [_account(self._reviews[seat]), _costliest(self._reviews[seat])]


def _rows(sheet: Sheet) -> Iterator[tuple[str, str, str]]:
    """Yield each line of a score card: its label, its figure, and both as a sentence."""
    for category, points in sheet.categories.items():
        if points is None:
            yield title(category), "-", tr("{category} is open.", category=title(category))
        else:
            yield title(category), str(points), points_in(category, points)
        if category == UPPER[-1]:
            yield tr("Bonus"), bonus_wordings(sheet)[1] or "0", bonus_words(sheet)
    if sheet.extra:
        yield tr("Jokers"), str(sheet.extra), tr("Jokers add {points}.", points=sheet.extra)
    yield tr("Total"), str(sheet.total), tr("Total {points}", points=sheet.total)


def _draw_grid(sheet: Sheet, frame: Frame) -> None:
    frame.put(grid(sheet.card, sheet.categories, frame.font.line), 0, BODY)
    total = tr("Total {points}", points=sheet.total)
    total = f"+{sheet.extra} = {sheet.total}" if sheet.extra else total
    frame.labelled(BODY + 30, bonus_wordings(sheet), total)


def _account(told: Review) -> Figures:
    """Return mean, luck, choices and total. Luck takes up the rounding, so that they add up."""
    total = (told.mean + told.luck - told.given_away) / POINT
    mean, lost = round(told.mean / POINT, 1), round(told.given_away / POINT, 1)
    luck = total - mean + lost
    rows = [
        (tr("Perfect average"), decimal(mean)),
        (tr("Your luck"), decimal(luck, "+z.1f")),
        (tr("Your choices"), decimal(-lost)),
        (tr("Your total"), decimal(total)),
    ]
    size = decimal(abs(luck))
    sentences = [
        tr("Perfect play averages {points}.", points=decimal(mean)),
        tr("Luck cost you {points}.", points=size)
        if luck < 0
        else tr("Luck gave you {points}.", points=size),
        tr("Your choices cost {points}.", points=decimal(lost)),
        tr("Total {points}", points=round(total)),
    ]
    return Figures(rows, sentences)


def _costliest(told: Review) -> Body:
    if not told.mistakes or not round(told.mistakes[0].cost / POINT, 1):
        return Paragraph(tr("No mistakes.\nPerfect play!"))
    cost, turn, throw, faces, chosen, best = told.mistakes[0]
    rows = [
        (tr("Turn {turn}, throw {throw}", turn=turn, throw=throw), ""),
        (dice.signs(faces), tr("Cost {points}", points=decimal(cost / POINT))),
        (tr("You"), _described(chosen)),
        (tr("Best"), _described(best)),
    ]
    sentences = [rows[0][0], *rows[1]]
    sentences += [tr("{label}: {value}", label=label, value=value) for label, value in rows[2:]]
    return Figures(rows, sentences, least_needed=0)


def _described(choice: Writing | Dice) -> str:
    if isinstance(choice, Writing):
        return f"{title(choice.category)} {choice.points}"
    return tr("Hold {dice}", dice=dice.signs(sorted(choice))) if choice else tr("Throw all again")
