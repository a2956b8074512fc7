"""Aces in the Pot: the dice, what they cost, the pot, and everyone's counters."""

from controller.art.icons import POT, SKIPPED, SPARKLE, icon
from controller.art.lettering import bold
from controller.art.sprites import drawn, outline, rounded, row, stamped
from controller.games.aces.rules import FINAL_THROWS, Aces
from controller.rules.activity import Rules
from controller.rules.match import clockwise
from controller.ui import seats
from controller.ui.frame import BODY, Frame
from controller.ui.match_screen import MatchScreen

_BOWL = """
##############################
.#..........................#.
.#..........................#.
.#..........................#.
.#..........................#.
.#..........................#.
.#..........................#.
.##........................##.
..#........................#..
..#........................#..
..##......................##..
...##....................##...
....##..................##....
.....###..............###.....
.......################.......
"""
_TO_THROW, _SURVIVED = outline(11, 11, 3), rounded(11, 11, 3)
_POT_X, _NEWS_X = 113, 75


def lessons(rules: Rules) -> list[str]:
    return [
        f"YOU HAVE 2 COUNTERS.\n⚀ ●→{POT} TO THE POT\n⚅ ●→{icon(1)} TO THE NEXT\n⚁⚂⚃⚄ ARE SAFE",
        f"NO COUNTERS? YOU ARE SKIPPED {SKIPPED} UNTIL A ⚅ BRINGS YOU BACK {SPARKLE}",
        "THE LAST WITH COUNTERS THROWS THE FINAL. 3 THROWS WITH NO ⚅ WIN THE POT.",
        "A ⚅ IN THE FINAL PASSES ONE COUNTER AND THE DICE ON.",
        f"WIN {Aces().goal(rules).label} TO WIN THE MATCH.",
    ]


class AcesScreen(MatchScreen):
    def action(self) -> str:
        return "THROW" if self.match.round_state.survived is None else "FINAL"

    def draw_body(self, frame: Frame) -> None:
        match, state = self.match, self.match.round_state
        self.draw_dice(frame, state.dice, match.last_throw.seat if match.last_throw else None)
        if state.survived is not None:
            steps = [_SURVIVED] * state.survived + [_TO_THROW] * (FINAL_THROWS - state.survived)
            frame.centre(row(*steps, gap=2), BODY, _NEWS_X)
            frame.lines([self._final_news()], 29 if frame.large else 31, _NEWS_X)
        elif not self.tumbling and self.flight >= 1:
            news = self._news()
            frame.lines(news, 28 - len(news) * frame.font.line // 2, _NEWS_X)
        pot = state.pot - seats.in_flight(match.payments, None, self.flight)
        frame.centre(stamped(drawn(_BOWL).copy(), bold.capitals(str(pot)), False), 21, _POT_X)
        cells = {seat: self._cell(seat, frame.large) for seat in match.present}
        chosen = match.last_throw.seat if match.last_throw and self.lingering else state.turn
        places = seats.draw_strip(frame, self.context.who, cells, chosen)
        seats.draw_flight(frame, match.payments, self.flight, places, pot=(_POT_X, 30))

    def _news(self) -> list[str]:
        match = self.match
        if not match.round_state.dice:
            return ["ROUND", str(match.round)]
        paid = [f"{'●' * p.amount}→ {self._place(p.target)}" for p in match.payments]
        return paid or ["SAFE"]

    def _final_news(self) -> str:
        match = self.match
        if match.round_winners:
            return f"{POT} → {self.mark(match.round_state.turn)}"
        if match.payments and not self.tumbling:
            return "●→" + "".join(self._place(p.target) * p.amount for p in match.payments)
        return "NO ⚅ !"

    def _cell(self, seat: int, large_print: bool) -> seats.Cell:
        """Large print has room for the pots won only once the counters no longer matter."""
        match, wins = self.match, self.match.seats[seat].wins
        count = match.round_state.counters[seat] - seats.in_flight(
            match.payments, seat, self.flight
        )
        back_in = any(p.target == seat and p.amount == count for p in match.payments)
        marks = "●" * count
        if large_print and self.at_verdict:
            wordings = [POT * wins or "-", f"{wins}{POT}", str(wins)]
        elif not count:
            wordings = [SKIPPED, ">"] if seat in self._skipped() else ["-"]
        elif back_in:
            last = str(count) if large_print else f"+{count}"
            wordings = [
                f"{SPARKLE}{marks}{SPARKLE}",
                f"{SPARKLE}{marks}",
                f"{SPARKLE}{count}",
                last,
            ]
        else:
            wordings = [marks, f"{count} ●", str(count)]
        return seats.Cell(wordings, tally=wins)

    def _skipped(self) -> tuple[int, ...]:
        """The seats that the dice have just passed over."""
        match = self.match
        if not match.round_state.dice or not match.last_throw or match.round_state.survived:
            return ()
        onward = clockwise(match.order, match.last_throw.seat + 1)
        return onward[: onward.index(match.round_state.turn)]

    def _place(self, seat: int | None) -> str:
        return POT if seat is None else self.mark(seat)
