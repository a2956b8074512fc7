"""The screen of a game in which hands are built: the hand to beat, and the verdict."""

from abc import abstractmethod

from controller.art import dice
from controller.art.icons import CROWN, FLAG
from controller.rules.holding import HoldingGame
from controller.rules.match import Dice, Unit
from controller.ui.frame import BODY, DICE_ROW, LEFT, RIGHT, Frame
from controller.ui.holding import HoldingScreen
from controller.ui.seats import Cell, draw_strip
from controller.ui.verdict import Placing, draw_verdict


class HandsScreen(HoldingScreen):
    @abstractmethod
    def draw_turn(self, frame: Frame, faces: Dice) -> None:
        """The live dice, and two lines above them."""

    @abstractmethod
    def draw_to_beat(self, frame: Frame, seat: int, hand: Dice) -> None:
        """On the first line."""

    @abstractmethod
    def hand_names(self, hand: Dice) -> tuple[str, str]:
        """In full, and in up to eight letters."""

    @abstractmethod
    def verdict_dice(self, hand: Dice, rival: Dice) -> list[tuple[int, bool]]:
        """A hand as the verdict shows it: each face, and whether to pick it out."""

    @abstractmethod
    def reason(self, best: Dice, second: Dice) -> str:
        """Up to two lines."""

    @property
    def game(self) -> HoldingGame:
        game = self.latest.game
        assert isinstance(game, HoldingGame)
        return game

    def verdict_wordings(self, hand: Dice, signs: str) -> tuple[str, ...]:
        """How to list a hand when there are too many to draw as dice, the fullest first."""
        brief = self.hand_names(hand)[1]
        return f"{signs} {brief}", signs, brief

    def draw_body(self, frame: Frame) -> None:
        state = self.match.round_state
        if self.at_verdict:
            self._draw_verdict(frame)
        elif state.dice or self.tumbling:
            self.draw_turn(frame, state.dice or (0,) * self.game.dice)
        elif self.lingering:
            self.draw_turn(frame, state.hands[-1])
        elif state.hands:
            self._draw_last_turn(frame)
        else:
            self._draw_new_round(frame)

    def to_beat(self) -> tuple[int, Dice] | None:
        """The best finished turn that the player named in the header faces."""
        ranked = self.game.ranked(self.match)
        if self.lingering:
            thrower = self.match.order[len(ranked) - 1]
            ranked = [turn for turn in ranked if turn[0] != thrower]
        return ranked[0] if ranked else None

    def odds(self) -> str:
        """The hint's chance, which never claims 0 or 100 unless it is certain."""
        if not (hint := self.hint) or hint.odds is None:
            return ""
        certain = not 1e-15 < hint.odds < 1 - 1e-12
        percent = round(100 * hint.odds)
        return f"{percent if certain else min(99, max(1, percent))}%"

    def _draw_last_turn(self, frame: Frame) -> None:
        hands, font = self.match.round_state.hands, frame.font
        seat = self.match.order[len(hands) - 1]
        self.draw_to_beat(frame, *self.game.ranked(self.match)[0])
        owners = (self.context.who(seat).name, self.mark(seat))
        wordings = (
            f"{owner} GOT {hand}" for owner in owners for hand in self.hand_names(hands[-1])
        )
        frame.lines([font.first_fit(RIGHT - LEFT, *wordings)], frame.second_line)
        frame.centre(self.tray(seat, hands[-1]), DICE_ROW + 1)

    def _draw_new_round(self, frame: Frame) -> None:
        match = self.match
        title = "PLAY-OFF" if match.playoff else f"ROUND {match.round}"
        if not match.playoff and len(match.order) < len(match.present):
            title = "TIE-BREAK"
        stake = f"{match.pot} CHIPS IN THE POT" if match.pot else f"{FLAG} {match.goal.label}"
        if match.playoff:
            stake = "THE LEADERS ARE LEVEL"
        frame.lines([title], BODY if frame.large else BODY + 3)
        frame.lines([stake], frame.second_line)
        cells = {
            seat: Cell([self._score(seat, " "), str(match.score(seat))], footnote=None)
            for seat in match.order
        }
        draw_strip(frame, self.context.who, cells, match.order[0])

    def _score(self, seat: int, space: str = "") -> str:
        """The unit comes first, since a chip after a figure looks like a zero."""
        return f"{'●' if self.match.unit is Unit.CHIPS else CROWN}{space}{self.match.score(seat)}"

    def _draw_verdict(self, frame: Frame) -> None:
        match, ranked = self.match, self.game.ranked(self.match)
        best, second = ranked[0][1], ranked[1][1]
        placings = [self._placing(*turn, second if turn[1] == best else best) for turn in ranked]
        if match.tied:
            tied = "".join(map(self.mark, match.round_winners))
            reasons = [f"{tied} PLAY AGAIN"]
        elif match.playoff:
            reasons = [f"{self.mark(ranked[0][0])} WINS THE PLAY-OFF"]
        else:
            reason = self.reason(best, second)
            reasons = [reason, reason.replace("\n", " ")]
        reasons.append(f"BEST: {self.hand_names(best)[0]}")
        draw_verdict(frame, placings, self.face_labels, reasons)

    def _placing(self, seat: int, hand: Dice, rival: Dice) -> Placing:
        shown = self.verdict_dice(hand, rival)
        signs = dice.signs((face for face, _ in shown), self.face_labels)
        wordings = self.verdict_wordings(hand, signs)
        return Placing(self.context.who(seat), shown, wordings, self._score(seat))
