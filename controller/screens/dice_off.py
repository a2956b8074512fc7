"""One die each: for who starts, or between level leaders at the end."""

from dataclasses import replace

from controller.art import dice
from controller.art.icons import icon
from controller.art.lettering import small, wrap
from controller.art.sprites import Sprite, row
from controller.catalog import SCREENS
from controller.games import referee
from controller.games.match import DiceOff
from controller.screens.frame import Frame
from controller.screens.match import MatchScreen
from controller.screens.seats import columns
from controller.screens.wording import changed_rules, icons


class DiceOffScreen(MatchScreen):
    def action(self) -> str:
        if self.match.dice_off:
            return "THROW"
        return SCREENS[self.match.game.name](self.session).action()

    def draw_body(self, frame: Frame) -> None:
        dice_off = self._on_show()
        seats, large = dice_off.seats, len(dice_off.seats) <= 5
        for number, seat in enumerate(seats):
            face = dice_off.faces[number] if number < len(dice_off.faces) else 0
            best = seat in dice_off.highest
            sprite = dice.die(face, dice.LARGE if large else dice.SMALL, solid=best)
            if self.tumbling and seat == referee.turn(self.match):
                sprite = self.die(0, seat) if large else self._flicker()
            if large:
                x = columns(len(seats))[number]
                frame.centre(small(icon(seat)), 16, x)
                frame.centre(sprite, 24, x)
            else:
                per_row = (len(seats) + 1) // 2
                x, y = columns(per_row, 32)[number % per_row], 18 + 15 * (number // per_row)
                frame.centre(row(small(icon(seat)), sprite), y, x)
        lines = wrap(self._caption(dice_off))
        frame.lines(lines, 48 if len(lines) > 1 else 52)

    def _flicker(self) -> Sprite:
        """A small die has no room to roll."""
        return dice.die(int(self.since_landing * -14) % 6 + 1, dice.SMALL)

    def _on_show(self) -> DiceOff:
        if self.match.dice_off:
            tied = self.match.dice_off.complete and self.tumbling
            return DiceOff(self.match.dice_off.highest) if tied else self.match.dice_off
        # The match has moved on, and the throw that decided who starts is lingering.
        assert self.motion and self.motion.before.dice_off and self.match.last_throw
        before = self.motion.before.dice_off
        return replace(before, faces=before.faces + self.match.last_throw.dice)

    def _caption(self, dice_off: DiceOff) -> str:
        prize = "WINS" if self.match.playoff else "STARTS"
        if not dice_off.complete:
            return (not self.match.throws and changed_rules(self.match)) or f"HIGHEST DIE {prize}"
        if len(dice_off.highest) > 1:
            return "A TIE: THROW AGAIN"
        return f"{icons(dice_off.highest)} {prize}!"
