"""High Dice: the last throw, who banks, the total to beat, and everyone's chips."""

from controller.art.icons import BANK
from controller.art.lettering import bold
from controller.games.high_dice.rules import HighDice, banker_is_beaten
from controller.rules import referee
from controller.rules.activity import Rules
from controller.ui import seats
from controller.ui.frame import BODY, Frame
from controller.ui.match_screen import MatchScreen

_NEWS_X, _BANK_X = 68, 106


def lessons(rules: Rules) -> list[str]:
    return [
        f"THE BANKER {BANK} THROWS FIRST. EVERYONE ELSE GETS ONE THROW TO BEAT THAT TOTAL.",
        "HIGHER: THE BANKER PAYS YOU A CHIP. THE SAME OR LOWER: YOU PAY THE BANKER.",
        f"YOU ALL START WITH 20 CHIPS AND {HighDice().goal(rules).label}. MOST CHIPS WINS.",
    ]


class HighDiceScreen(MatchScreen):
    def draw_body(self, frame: Frame) -> None:
        match, throws = self.match, self.match.round_state.throws
        thrower = match.order[len(throws) - 1]
        self.draw_dice(frame, throws[-1] if throws else (), thrower)
        top, below = BODY if frame.large else BODY + 2, frame.second_line
        banker = seats.tag(self.context.who(match.opener), frame.font, 31)
        frame.lines([f"{BANK} {banker}"], top, _BANK_X)
        frame.lines([f"BEAT {sum(throws[0])}" if throws else "BANKS"], below, _BANK_X)
        if throws and not self.tumbling:
            frame.write(f"={sum(throws[-1])}", _NEWS_X, BODY, "centre", bold)
            paid = [f"{'+' if p.target == thrower else '-'}{p.amount} ●" for p in match.payments]
            frame.lines(paid, below, _NEWS_X)
        chosen = thrower if self.lingering else None if self.at_verdict else referee.turn(match)
        cells = {seat: self._cell(seat) for seat in match.present}
        places = seats.draw_strip(frame, self.context.who, cells, chosen)
        seats.draw_flight(frame, match.payments, self.flight, places, pot=(_BANK_X, 20))

    def _cell(self, seat: int) -> seats.Cell:
        """Chips, and what this round has brought so far."""
        match, throws = self.match, self.match.round_state.throws
        chips = match.score(seat) - seats.in_flight(match.payments, seat, self.flight)
        gains = {
            player: 1 if banker_is_beaten(throws[0], throw) else -1
            for player, throw in zip(match.order[1:], throws[1:], strict=False)
        }
        if gains:
            gains[match.opener] = -sum(gains.values())
        footnote = f"{gains[seat]:+}" if seat in gains else ""
        return seats.Cell([str(chips)], footnote)
