"""Yatzy in play: the turn, the open card, and between turns what was written and the totals."""

from collections.abc import Iterator
from functools import partial

from controller.art import dice
from controller.art.icons import WARNING
from controller.art.lettering import bold
from controller.art.sprites import block
from controller.games.yatzy import open_card
from controller.games.yatzy.rules import offers, picked_category, picking, sheet_of
from controller.games.yatzy.scoring import BONUS_AT, DICE, THROWS, UPPER, Sheet
from controller.games.yatzy.signs import sign
from controller.games.yatzy.text import bonus_wordings, bonus_words, points_in, title, wrote_words
from controller.games.yatzy.turns import Turn
from controller.i18n import listing, tr
from controller.rules import referee
from controller.ui import prompts
from controller.ui.components.seats import Cell, draw_strip, tag
from controller.ui.content import Content, Drawing, Key, Keys, left_key, right_key
from controller.ui.frame import Frame
from controller.ui.holding import HoldingScreen
from controller.ui.layout import BODY, DICE_ROW, LEFT, MIDDLE, RIGHT
from controller.ui.prompts import Prompt
from controller.ui.screen import Screen
from hal.ports import HOLDS, Button

_CALLED_OUT = ("yatzy", "large-straight", "small-straight", "full-house", "four-of-a-kind")


class YatzyScreen(HoldingScreen):
    def prompt(self) -> Prompt:
        if referee.dice_due(self.match) is None:
            return Prompt(tr("Pick") + " ▼", tr("Pick where to score these dice."), ready=False)
        left = self.match.round_state.throws_left
        return self._action()._replace(throws_left=left, throws_used=THROWS - left)

    def keys(self) -> Keys:
        if not self.match.round_state.card_is_open:
            return super().keys()
        if not self.context.layout.large:
            return [self._column_key(slot) for slot in range(len(HOLDS))]
        close = Key(tr("Back"), self._close_card) if self.match.round_state.throws_left else None
        earlier = left_key(partial(self.scroll, -1), tr("Previous category"))
        return earlier, None, close, None, right_key(partial(self.scroll, 1), tr("Next category"))

    def content(self) -> Content:
        content, alone = super().content(), len(self.match.order) == 1
        if self.at_verdict and (alone or self.match.winner is None):
            heading = tr("Card full") if alone else tr("A tie!")
            return content._replace(title=heading, icon=None, victory="", prompt=prompts.go_on())
        return content

    def describe(self) -> Iterator[str]:
        match, state = self.match, self.match.round_state
        if state.card_is_open:
            yield from self._describe_card()
        elif state.dice:
            yield from self.describe_dice()
            yield self._standing(sheet_of(match))
            yield tr(
                "Still open: {categories}.", categories=listing(map(title, sheet_of(match).open))
            )
            yield bonus_words(sheet_of(match))
        else:
            if state.turns and match.last_throw:
                seat, category = match.last_throw.seat, Turn.parse(state.turns[-1]).category
                points = sheet_of(match, seat).categories[category] or 0
                yield wrote_words(self.context.who(seat), category, points)
            yield from self.describe_scores()

    def how_to_hold(self) -> str:
        return tr("HOLD 1 to 5 hold a die or let it go. To score now, hold all with a long press.")

    def lights(self) -> frozenset[Button]:
        """On the open score card, light the buttons that pick a category."""
        match, lit = self.match, super().lights()
        if not match.round_state.card_is_open:
            return lit
        slots = [slot for slot in range(len(HOLDS)) if open_card.listed(match, slot)]
        if self.context.layout.large:
            slots = [open_card.EARLIER, open_card.LATER]
        picks = {HOLDS[slot] for slot in slots if not self.context.play.computer_is_to_act}
        return lit - set(HOLDS) | picks

    def roll(self) -> None:
        if (category := picked_category(self.latest)) and not offers(self.latest)[category]:
            self.open(ZeroQuestion(self.context))
        else:
            super().roll()

    def scroll(self, step: int) -> None:
        if self.latest.round_state.card_is_open:
            self._pick(open_card.stepped(self.latest, open_card.listed(self.latest), step))

    def long_press(self, button: Button) -> None:
        if not self.latest.round_state.card_is_open:
            super().long_press(button)

    def draw_body(self, frame: Frame) -> None:
        state = self.match.round_state
        if state.card_is_open:
            hinted = self.hint.report["hint_box"] if self.hint else None
            open_card.draw_card(frame, self.match, hinted, self._pick)
        elif state.dice or self.tumbling or not state.turns:
            self._draw_sheet(frame, sheet_of(self.match))
            self.draw_held_dice(frame, state.dice or (0,) * DICE)
        else:
            self._draw_between_turns(frame)

    def _action(self) -> Prompt:
        if picked_category(self.match):
            return Prompt(WARNING * self.warns + tr("Write"), tr("Press ROLL to score that."))
        if self.match.round_state.card_is_open:
            return prompts.back()
        if referee.dice_due(self.match) == 0:
            return Prompt(tr("Card"), tr("Press ROLL to open your score card."))
        return prompts.throw()

    def _column_key(self, slot: int) -> Key:
        """Return the key that steps through the categories in the column above it."""
        match, column = self.match, open_card.listed(self.match, slot)
        offered = offers(match) if column else {}
        words = listing(points_in(category, offered[category]) for category in column)
        step = partial(self._pick, open_card.stepped(match, column))
        return Key("", step, words, takes_cursor=False)

    def _describe_card(self) -> Iterator[str]:
        match = self.match
        yield tr("The dice show {dice}.", dice=self.dice_words(match.round_state.dice))
        if picked := picked_category(match):
            yield tr("Picked: {score}.", score=points_in(picked, offers(match)[picked]))
        if self.hint:
            yield tr("The hint is {category}.", category=title(self.hint.report["hint_box"]))

    def _close_card(self) -> None:
        self._pick(None)
        self.roll()

    def _pick(self, category: str | None) -> None:
        if self.latest.round_state.card_is_open and not self.context.play.computer_is_to_act:
            self.context.play.choose(picking(self.latest, category))

    def _draw_sheet(self, frame: Frame, sheet: Sheet) -> None:
        """Draw the sign of each open category in its own place, and how the game stands."""
        categories = sheet.categories
        for at, category in enumerate(categories):
            x = LEFT + 3 + at * (RIGHT - LEFT - 7) // (len(categories) - 1)
            mark = sign(category, frame.large) if categories[category] is None else block(1, 1)
            frame.centre(mark, BODY + (not frame.large) + (frame.font.height - mark.height) // 2, x)
        standing = self._standing(sheet)
        bonus = frame.font.first_fit(
            RIGHT - LEFT - 4 - frame.font.width(standing), *bonus_wordings(sheet)
        )
        frame.labelled(frame.second_line, [standing], bonus)

    def _standing(self, sheet: Sheet) -> str:
        if self.hint:
            return tr("Expect {points}", points=round(self.hint.report["expected"]))
        offered = {} if self.tumbling else offers(self.match)
        if offered and sheet.is_joker(self.match.round_state.dice):
            return tr("Joker!")
        made = next(filter(offered.get, _CALLED_OUT), None)
        return tr("{hand}!", hand=title(made)) if made else tr("Total {points}", points=sheet.total)

    def _draw_between_turns(self, frame: Frame) -> None:
        """Draw what was just written, with its dice as small signs so that none looks live."""
        match = self.match
        assert match.last_throw
        seat, faces = match.last_throw
        sheet, category = sheet_of(match, seat), Turn.parse(match.round_state.turns[-1]).category
        if len(match.order) == 1:
            self._draw_sheet(frame, sheet)
        else:
            totals = {
                other: Cell([str(match.score(other))], footnote=None) for other in match.present
            }
            chosen = match.winner if self.at_verdict else referee.turn(match)
            draw_strip(frame, self.context.who, totals, chosen, BODY)
        points, y = sheet.categories[category] or 0, DICE_ROW + (1 if frame.large else 4)
        earned = sheet.extra_for(faces) if category != "yatzy" else 0
        if category in UPPER and sheet.upper - points < BONUS_AT:
            earned += sheet.bonus
        signs = dice.signs(faces)
        width = RIGHT - LEFT - frame.font.width(tr("{name} wrote", name="") + f" {signs}")
        writer = tag(self.context.who(seat), frame.font, width)
        frame.labelled(y, [tr("{name} wrote", name=writer)], signs)
        wordings = points_in(category, points), f"{points} {title(category)}"
        y += frame.font.line + (not frame.large)
        frame.labelled(y, wordings, f"+{earned}" if earned else "")


class ZeroQuestion(Screen):
    """Asks before a zero is written. ROLL means no, so that no run of ROLLs writes one."""

    NO, YES = Button.HOLD1, Button.HOLD5
    guards_roll = True

    @property
    def name(self) -> str:
        return "play"

    def content(self) -> Content:
        keys = Key(tr("No"), self.close), None, None, None, Key(tr("Yes"), self._write)
        body = Drawing(self._draw_question, lambda: [self._question().replace("\n", " ")])
        return Content(tr("No points"), body, prompts.back(), keys)

    def lights(self) -> frozenset[Button]:
        return frozenset({self.NO, self.YES})

    def _question(self) -> str:
        match = self.context.play.match
        category = match and picked_category(match)
        assert category
        return tr("Write 0 in\n{category}?", category=title(category))

    def _draw_question(self, frame: Frame) -> None:
        first, second = self._question().splitlines()
        frame.write(first, MIDDLE, BODY + 5, "centre")
        frame.write(second, MIDDLE, BODY + 18, "centre", bold)

    def _write(self) -> None:
        self.close()
        self.context.play.roll()
