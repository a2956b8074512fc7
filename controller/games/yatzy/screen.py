"""Yatzy in play: the turn, the open card, and between turns what was written and the totals."""

from controller.art import dice
from controller.art.icons import WARNING
from controller.art.lettering import bold
from controller.art.sprites import block
from controller.games.yatzy import card
from controller.games.yatzy.rules import offers, picked_category, picking, sheet_of
from controller.games.yatzy.scoring import BONUS_AT, DICE, THROWS, UPPER, Sheet
from controller.games.yatzy.signs import bonus_wordings, draw_line, sign, title
from controller.games.yatzy.turns import Turn
from controller.rules import referee
from controller.ui.frame import BODY, DICE_ROW, LEFT, MIDDLE, RIGHT, Frame, Prompt
from controller.ui.holding import HoldingScreen
from controller.ui.screen import Screen
from controller.ui.seats import Cell, draw_strip, tag
from hal.ports import HOLDS, Button

_CALLED_OUT = ("yatzy", "large-straight", "small-straight", "full-house", "four-of-a-kind")


class YatzyScreen(HoldingScreen):
    def action(self) -> str:
        if not self.match.round_state.card_is_open:
            return "CARD" if referee.dice_due(self.match) == 0 else "THROW"
        if not picked_category(self.match):
            return "BACK"
        return f"{WARNING}WRITE" if self.warns else "WRITE"

    def corner(self) -> Prompt:
        if referee.dice_due(self.match) is None:
            return Prompt("PICK ▼", ready=False)
        left = self.match.round_state.throws_left
        return Prompt(self.action(), left, THROWS - left)

    def lights(self) -> frozenset[Button]:
        """On the card, the buttons that pick a category."""
        match, lit = self.match, super().lights()
        if not match.round_state.card_is_open:
            return lit
        slots = [slot for slot in range(len(HOLDS)) if card.listed(match, slot)]
        if self.context.preferences.large_print:
            slots = [card.EARLIER, card.LATER]
        picks = {HOLDS[slot] for slot in slots if not self.context.play.computer_is_to_act}
        return lit - set(HOLDS) | picks

    def roll(self) -> None:
        if (category := picked_category(self.latest)) and not offers(self.latest)[category]:
            self.open(ZeroQuestion(self.context))
        else:
            super().roll()

    def hold(self, slot: int) -> None:
        match = self.latest
        if not match.round_state.card_is_open:
            super().hold(slot)
        elif not self.context.preferences.large_print:
            self._pick(card.stepped(match, card.listed(match, slot)))
        elif slot in (card.EARLIER, card.LATER):
            self.scroll(1 if slot == card.LATER else -1)
        elif slot == card.CLOSE and match.round_state.throws_left:
            self._pick(None)
            self.roll()

    def scroll(self, step: int) -> None:
        if self.latest.round_state.card_is_open:
            self._pick(card.stepped(self.latest, card.listed(self.latest), step))

    def long_press(self, button: Button) -> None:
        if not self.latest.round_state.card_is_open:
            super().long_press(button)

    def draw(self, frame: Frame) -> None:
        alone = len(self.match.order) == 1
        if self.at_verdict and (alone or self.match.winner is None):
            frame.header("CARD FULL" if alone else "A TIE!", Prompt("NEXT"))
            self.draw_body(frame)
        else:
            super().draw(frame)

    def draw_body(self, frame: Frame) -> None:
        state = self.match.round_state
        if state.card_is_open:
            hinted = self.hint.report["hint_box"] if self.hint else None
            card.draw_card(frame, self.match, hinted, self._pick)
        elif state.dice or self.tumbling or not state.turns:
            self._draw_sheet(frame, sheet_of(self.match))
            self.draw_held_dice(frame, state.dice or (0,) * DICE)
        else:
            self._draw_between_turns(frame)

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
        draw_line(frame, frame.second_line, [standing], bonus)

    def _standing(self, sheet: Sheet) -> str:
        if self.hint:
            return f"EXPECT {self.hint.report['expected']:.0f}"
        offered = {} if self.tumbling else offers(self.match)
        if offered and sheet.is_joker(self.match.round_state.dice):
            return "JOKER!"
        made = next(filter(offered.get, _CALLED_OUT), None)
        return f"{title(made)}!" if made else f"TOTAL {sheet.total}"

    def _draw_between_turns(self, frame: Frame) -> None:
        """The last dice are only signs in a line of text, so that nobody takes them for live."""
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
        room = RIGHT - LEFT - frame.font.width(f" WROTE {signs}")
        draw_line(frame, y, [f"{tag(self.context.who(seat), frame.font, room)} WROTE"], signs)
        wordings = f"{points} IN {title(category)}", f"{points} {title(category)}"
        y += frame.font.line + (not frame.large)
        draw_line(frame, y, wordings, f"+{earned}" if earned else "")


class ZeroQuestion(Screen):
    """YES is a HOLD button and ROLL means no, so that no run of ROLLs writes a zero."""

    NO, YES = 0, 4
    guards_roll = True

    @property
    def name(self) -> str:
        return "play"

    def draw(self, frame: Frame) -> None:
        assert self.context.play.match
        frame.header("NO POINTS", Prompt("BACK"))
        frame.write("WRITE 0 IN", MIDDLE, BODY + 5, "centre")
        category = picked_category(self.context.play.match) or ""
        frame.write(f"{title(category)}?", MIDDLE, BODY + 18, "centre", bold)
        frame.keys(["NO", "", "", "", "YES"])

    def lights(self) -> frozenset[Button]:
        return frozenset({HOLDS[self.NO], HOLDS[self.YES]})

    def hold(self, slot: int) -> None:
        if slot in (self.NO, self.YES):
            self.close()
        if slot == self.YES:
            self.context.play.roll()
