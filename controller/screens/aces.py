"""Aces in the Pot: the dice, what they cost, the pot, and everyone's counters."""

from controller.art.icons import POT, SKIPPED, SPARKLE, icon
from controller.art.lettering import bold_capitals, small, tiny
from controller.art.sprites import Sprite, block, from_columns, row, sheet, stamped
from controller.games.aces import FINAL_THROWS, Aces
from controller.games.match import Rules, clockwise
from controller.screens import seats
from controller.screens.frame import BODY, Frame
from controller.screens.play import PlayScreen

(_BOWL,) = sheet("""
##############################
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
""")
_POT_X, _NEWS_X = 113, 73


class AcesScreen(PlayScreen):
    game = Aces()
    emblem = (1, 6)

    @staticmethod
    def lessons(rules: Rules) -> list[str]:
        return [
            f"YOU HAVE 2 COUNTERS.\n⚀ ●→{POT} TO THE POT\n⚅ ●→{icon(1)} TO THE NEXT\n⚁⚂⚃⚄ ARE SAFE",
            f"NO COUNTERS? YOU ARE SKIPPED {SKIPPED} UNTIL A ⚅ BRINGS YOU BACK {SPARKLE}",
            "THE LAST WITH COUNTERS THROWS THE FINAL. 3 THROWS WITH NO ⚅ WIN THE POT.",
            "A ⚅ IN THE FINAL PASSES ONE COUNTER AND THE DICE ON.",
            f"WIN {AcesScreen.game.goal(rules).label} TO WIN THE MATCH.",
        ]

    def action(self) -> str:
        return "THROW" if self.match.table.survived is None else "FINAL"

    def draw_body(self, frame: Frame) -> None:
        match, table = self.match, self.match.table
        for position, face in enumerate(table.dice or (0, 0)):
            frame.put(self.die(face, position), 24 * position, BODY)
        if not self.tumbling:
            news = self._news()
            frame.lines(news, 19 if len(news) > 1 else 23, _NEWS_X)
        if table.survived is not None:
            steps = "⬤" * table.survived + "◯" * (FINAL_THROWS - table.survived)
            frame.centre(small(" ".join(steps)), BODY, _POT_X)
        pot = table.pot - seats.in_flight(match.payments, None, self.flight)
        frame.centre(stamped(from_columns(_BOWL, 13), bold_capitals(str(pot)), False), 25, _POT_X)
        seats.draw_strip(frame, match.present, table.turn, self._cell)
        seats.draw_flight(frame, match, self.flight, pot=(_POT_X, 30))

    def _news(self) -> list[str]:
        match, table = self.match, self.match.table
        if not table.dice:
            return ["ROUND", str(match.round)]
        if match.round_winners:
            return [f"{icon(table.turn)} GETS", "THE POT"]
        if match.payments:
            return [
                f"{icon(p.source)} {'●' * p.amount}→ {POT if p.target is None else icon(p.target)}"
                for p in match.payments
                if p.source is not None
            ]
        if table.survived is not None:
            return ["NO ⚅ ✓", f"{FINAL_THROWS - table.survived} TO GO"]
        assert match.last_throw
        return [f"{icon(match.last_throw.seat)} SAFE"]

    def _cell(self, seat: int) -> tuple[Sprite, Sprite | None]:
        match, width = self.match, seats.column_width(len(self.match.present))
        count = match.table.counters[seat] - seats.in_flight(match.payments, seat, self.flight)
        if not count:
            counters = small(SKIPPED if seat in self._skipped() else "-")
        else:
            marks = "●" * count
            if any(p.target == seat and p.amount == count for p in match.payments):  # back in
                options = [
                    f"{SPARKLE}{marks}{SPARKLE}",
                    f"{SPARKLE}{marks}",
                    f"{SPARKLE}{count}",
                    SPARKLE,
                ]
            else:
                options = [marks, f"{count}●", str(count)]
            fitting = (sprite for sprite in map(small, options) if sprite.width <= width - 2)
            counters = next(fitting, None) or tiny(str(count))
        won = [block(2, 3) if width < 19 else _POT_WON] * match.seats[seat].wins
        return counters, row(*won) if won else None

    def _skipped(self) -> tuple[int, ...]:
        """The seats that the dice have just passed over."""
        match = self.match
        if not match.table.dice or not match.last_throw or match.table.survived:
            return ()
        onward = clockwise(match.order, match.last_throw.seat + 1)
        return onward[: onward.index(match.table.turn)]


_POT_WON = from_columns(sheet("#####\n#####\n.###.")[0], 3)
