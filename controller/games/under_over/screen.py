"""Under and Over Seven: the bets over their buttons, then the throw and who won what."""

from controller.art import dice
from controller.art.lettering import bold, tiny
from controller.art.sprites import OFF, ON, Sprite, outline, rounded, stamped
from controller.games.under_over.rules import (
    MAX_STAKE,
    PAYS,
    SIDES,
    winning_side,
)
from controller.rules import referee
from controller.rules.activity import Rules
from controller.ui import seats
from controller.ui.frame import BODY, DICE_ROW, Frame, slot_x
from controller.ui.match_screen import MatchScreen
from hal.ports import HOLDS, Button

_SIGNS = ("<7", "=7", ">7")
_LESS, _MORE = 3, 4
_NEWS_X = 88


def lessons(rules: Rules) -> list[str]:
    return [
        "BET ON TWO DICE:\n1: UNDER 7, PAYS 1:1\n2: SEVEN, PAYS 4:1\n3: OVER 7, PAYS 1:1",
        "BUTTONS 4 AND 5 SET YOUR STAKE, FROM 1 TO 3 CHIPS. ROLL PLACES THE BET.",
        "ONE THROW SETTLES EVERY BET. UNDER AND OVER BOTH LOSE ON A SEVEN.",
        f"START WITH 10 CHIPS. MOST CHIPS AFTER {rules['rounds']} ROUNDS WINS.",
    ]


class UnderOverScreen(MatchScreen):
    def action(self) -> str:
        return "BET" if self.match.round_state.betting else "THROW"

    def lights(self) -> frozenset[Button]:
        bet = referee.choice(self.match)
        return super().lights() | ({HOLDS[bet[0]]} if bet else set())

    def hold(self, slot: int) -> None:
        if bet := referee.choice(self.latest):
            side, stake = bet
            step = {_LESS: -1, _MORE: 1}.get(slot, 0)
            self.context.play.choose((side if step else slot, stake + step))

    def draw_body(self, frame: Frame) -> None:
        match, state = self.match, self.match.round_state
        if bet := referee.choice(match):
            self._draw_bet(frame, *bet)
            return
        self.draw_dice(frame, state.dice)
        if state.dice and self.flight >= 1:
            side = SIDES[winning_side(state.dice)].upper()
            frame.write(f"{sum(state.dice)}: {side}", _NEWS_X, 22, "centre", bold)
        elif not state.dice:
            lines = ["ROUND", f"{match.round} OF {match.goal.rounds}"]
            frame.lines(lines, 28 - frame.font.line, _NEWS_X)
        places = seats.draw_strip(frame, self.context.who, self._cells(frame), None)
        seats.draw_flight(frame, match.payments, self.flight, places, pot=(_NEWS_X, 28))

    def _draw_bet(self, frame: Frame, side: int, stake: int) -> None:
        seat = self.match.game.turn(self.match)
        if frame.large:
            pays = f"{SIDES[side].upper()} PAYS {PAYS[side]} TO 1"
            frame.lines([f"YOUR CHIPS: {self.match.score(seat)}", pays], BODY)
        else:
            seats.draw_strip(frame, self.context.who, self._cells(frame), seat, y=BODY - 1)
        tiles = [_tile(each, each == side, frame.large) for each in range(len(SIDES))]
        frame.over_buttons([*tiles, bold.capitals("-"), bold.capitals("+")])
        chips = " ".join("⬤" * stake + "◯" * (MAX_STAKE - stake))
        frame.lines([chips], DICE_ROW - frame.large, slot_x(_MORE) - 1)

    def _cells(self, frame: Frame) -> dict[int, seats.Cell]:
        return {seat: self._cell(seat, frame.large) for seat in self.match.present}

    def _cell(self, seat: int, large_print: bool) -> seats.Cell:
        """Chips, and under them the bet or, after the throw, what it won or lost."""
        match = self.match
        chips = match.score(seat) - seats.in_flight(match.payments, seat, self.flight)
        for payment in match.payments:
            if seat in (payment.source, payment.target):
                gain = f"{'+' if seat == payment.target else '-'}{payment.amount}"
                return seats.Cell([gain if large_print else str(chips)], gain)
        if bet := match.round_state.placed.get(seat):
            return seats.Cell([str(chips)], _SIGNS[bet.side], bet.stake)
        return seats.Cell([str(chips)])


def _tile(side: int, chosen: bool, large_print: bool) -> Sprite:
    tile = (rounded if chosen else outline)(dice.LARGE, dice.LARGE, 2)
    sign = bold.capitals(_SIGNS[side])
    if large_print:
        return stamped(tile, sign, chosen)
    for text, y in ((sign, 2), (tiny(f"{PAYS[side]}:1"), 14)):
        tile.paste(OFF if chosen else ON, ((dice.LARGE - text.width) // 2, y), text)
    return tile
