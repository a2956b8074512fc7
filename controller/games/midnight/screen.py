"""Midnight: five dice over their buttons, and the sixth stacked on the fifth for a long press."""

from controller.art import dice
from controller.art.sprites import row
from controller.games.midnight.rules import QUALIFIERS, score
from controller.rules import referee
from controller.rules.activity import Rules
from controller.rules.match import Dice
from controller.ui.frame import BODY, DICE_ROW, LEFT, Frame, Prompt, slot_x
from controller.ui.hands import HandsScreen
from controller.ui.seats import tag
from hal.ports import HOLDS, Button

_FIFTH, _SIXTH = 4, 5
_TEXT_ENDS = slot_x(_FIFTH) - 2


def lessons(rules: Rules) -> list[str]:
    return [
        "YOU NEED A ⚀ AND A ⚃. THE OTHER FOUR DICE ARE YOUR SCORE:\n⚀⚃ ⚅⚅⚅⚅ = 24",
        "KEEP AT LEAST ONE NEW DIE EACH THROW. KEPT DICE SHRINK, AND STAY KEPT.",
        "FOR THE DIE ON TOP, GIVE BUTTON 5 A LONG PRESS. A LONG 1 TO 4 KEEPS THEM ALL.",
        "NO ⚀ OR NO ⚃ SCORES NOTHING. THE HIGHEST SCORE WINS THE ROUND.",
    ]


class MidnightScreen(HandsScreen):
    def corner(self) -> Prompt:
        refused = referee.dice_due(self.match) is None
        return Prompt("KEEP ▼", ready=False) if refused else Prompt(self.action())

    def long_press(self, button: Button) -> None:
        if button is HOLDS[_FIFTH]:
            self.toggle(_FIFTH, _SIXTH)  # the press toggled the fifth on its way down
        else:
            super().long_press(button)

    def scroll(self, step: int) -> None:
        """Up keeps the die on top, and down lets it go."""
        if (held := referee.choice(self.latest)) and held[_SIXTH] != (step < 0):
            self.toggle(_SIXTH)

    def draw_turn(self, frame: Frame, faces: Dice) -> None:
        state, sprites = self.match.round_state, self.turn_dice(faces)
        for at, kept in enumerate(state.kept):
            if kept:
                sprites[at] = dice.die(faces[at], dice.MEDIUM, solid=True)
        frame.over_buttons(sprites[:_SIXTH])
        inset = (dice.LARGE - sprites[_SIXTH].width) // 2
        frame.put(sprites[_SIXTH], slot_x(_FIFTH) + inset, BODY + 1 + inset)
        frame.clickable(slot_x(_FIFTH), BODY, dice.LARGE, dice.LARGE, HOLDS[_FIFTH], long=True)
        self._draw_progress(frame, faces if self.lingering else self._held_faces())
        if self.warns:
            self.draw_warning(frame, _TEXT_ENDS)
        elif self.context.play.refused:
            banner = frame.font.label("KEEP A NEW DIE!", solid=True)
            frame.put(banner, LEFT, DICE_ROW - 1 - banner.height)
        elif state.dice and not self.tumbling:
            odds, y = self.odds(), frame.second_line + (not frame.large)
            frame.write(odds, LEFT, y)
            if not state.kept[_SIXTH]:
                how = "▲ OR LONG 5→" if self.context.has_joystick else "PRESS 5 LONG→"
                frame.write("LONG 5→" if odds else how, _TEXT_ENDS, y, "right")

    def draw_to_beat(self, frame: Frame, seat: int, hand: Dice) -> None:
        owner = tag(self.context.who(seat), frame.font, 44)
        frame.lines([f"{owner} LEADS: BEAT {score(hand)}"], BODY if frame.large else BODY + 2)

    def hand_names(self, hand: Dice) -> tuple[str, str]:
        return (f"{score(hand)} POINTS" if score(hand) else "NO POINTS"), f"{score(hand)} PTS"

    def verdict_wordings(self, hand: Dice, signs: str) -> tuple[str, ...]:
        """The points matter more than the dice."""
        return f"{signs} ={score(hand)}", *self.hand_names(hand)

    def verdict_dice(self, hand: Dice, rival: Dice) -> list[tuple[int, bool]]:
        secured, rest = _split(hand)
        return [(face, True) for face in secured] + [(face, False) for face in rest]

    def reason(self, best: Dice, second: Dice) -> str:
        if score(second):
            return f"{score(best)} BEATS {score(second)}"
        missing = " OR ".join(str(face) for face in QUALIFIERS if face not in second)
        return f"{score(best)} BEATS A HAND\nWITH NO {missing}"

    def _held_faces(self) -> Dice:
        state = self.match.round_state
        return tuple(face for face, held in zip(state.dice, state.held, strict=True) if held)

    def _draw_progress(self, frame: Frame, held: Dice) -> None:
        secured, rest = _split(held)
        size, y = (dice.TINY, BODY) if frame.large else (dice.SMALL, BODY + 2)
        needed = row(*(dice.die(face, size, solid=face in secured) for face in QUALIFIERS))
        hopeless = len(rest) > self.game.dice - len(QUALIFIERS)
        frame.put(needed, LEFT, BODY)
        frame.write("=0" if hopeless else f"+{sum(rest)}" if rest else "", needed.width + 3, y)
        if to_beat := self.to_beat():
            frame.write(f"BEAT {score(to_beat[1])}", _TEXT_ENDS - 2, y, "right")


def _split(faces: Dice) -> tuple[list[int], list[int]]:
    """The 1 and the 4, as far as they are there; and the other dice, highest first."""
    rest = sorted(faces, reverse=True)
    secured = [face for face in QUALIFIERS if face in rest]
    for face in secured:
        rest.remove(face)
    return secured, rest
