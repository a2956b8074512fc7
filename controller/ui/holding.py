"""A screen on which the HOLD buttons hold dice. The round's state must have `held`."""

from controller.art import dice
from controller.art.sprites import Sprite, drawn
from controller.rules import referee
from controller.rules.match import Dice
from controller.ui.frame import DICE_ROW, Frame, slot_x
from controller.ui.match_screen import MatchScreen
from hal.ports import HOLDS, Button

_POINTER = drawn("######\n..##..")


class HoldingScreen(MatchScreen):
    def action(self) -> str:
        return "STAND" if referee.dice_due(self.match) == 0 else "THROW"

    def lights(self) -> frozenset[Button]:
        held = zip(HOLDS, self.match.round_state.held, strict=False)
        return super().lights() | {button for button, is_held in held if is_held}

    def hold(self, slot: int) -> None:
        self.toggle(slot)

    def long_press(self, button: Button) -> None:
        if button in HOLDS:
            self.toggle(HOLDS.index(button))  # undo the press, for a stand that is taken back
            self.hold_all()

    def hold_all(self) -> None:
        if referee.choice(self.latest):
            self.context.play.choose((True,) * self.latest.game.dice)

    def toggle(self, *positions: int) -> None:
        if held := referee.choice(self.latest):
            self.context.play.choose(
                tuple(was != (die in positions) for die, was in enumerate(held))
            )

    def turn_dice(self, faces: Dice) -> list[Sprite]:
        held = self.match.round_state.held or (False,) * len(faces)
        hint, sprites = self.hint, []
        for at, face in enumerate(faces):
            sprite = (
                dice.die(face, solid=True, labels=self.face_labels)
                if held[at]
                else self.die(face, at)
            )
            sprites.append(dice.ringed(sprite, held[at]) if hint and hint.choice[at] else sprite)
        return sprites

    def draw_held_dice(self, frame: Frame, faces: Dice) -> None:
        """Five, over their buttons. Where there is room, a hint also points at those to hold."""
        frame.over_buttons(self.turn_dice(faces))
        if self.hint and not frame.large and not self.warns:
            for slot in range(len(faces)):
                if self.hint.choice[slot]:
                    frame.centre(_POINTER, DICE_ROW - 3, slot_x(slot) + dice.LARGE // 2)
