"""What all screens of a match share: the header, ROLL, and which instant of a throw is on show."""

from abc import abstractmethod
from math import inf
from typing import Any

from controller.art import dice
from controller.art.icons import WARNING, icon, large_icon
from controller.art.sprites import OFF, ON, Sprite, rounded, row
from controller.play.motion import Motion
from controller.rules import referee
from controller.rules.match import Dice, Match, Phase, PlayedBy
from controller.solver.advice import Advice
from controller.ui.frame import BODY, DICE_ROW, LEFT, RIGHT, Frame, Prompt
from controller.ui.screen import Screen
from hal.ports import NEVER, Button


class MatchScreen(Screen):
    """Keep no state here: a power cut would lose it. All that is drawn follows from the match."""

    guards_roll = True

    @property
    def name(self) -> str:
        return "verdict" if self.latest.phase is Phase.VERDICT else "play"

    @property
    def match(self) -> Match[Any]:
        """Draw this one. While the dice tumble it is still the match before the throw."""
        match = self.context.play.shown
        assert match
        return match

    @property
    def latest(self) -> Match[Any]:
        """Act on this one."""
        match = self.context.play.match
        assert match
        return match

    @property
    def motion(self) -> Motion | None:
        return self.context.play.motion

    @property
    def tumbling(self) -> bool:
        return self.context.play.tumbling

    @property
    def tumble(self) -> float:
        """From 0 to 1 as the dice roll to rest, and round again while a slow disk holds them up."""
        assert self.motion
        return (self.context.now - self.motion.start) / self.motion.tumble_time % 1

    @property
    def moves_until(self) -> float:
        return self.motion.ends_at if self.motion else -NEVER

    @property
    def moving(self) -> bool:
        return self.context.now < self.moves_until

    @property
    def lingering(self) -> bool:
        """The throw that ended a turn has landed, and is still on show as its thrower's."""
        match = self.match
        if not self.moving or self.tumbling or not match.last_throw:
            return False
        return match.phase is Phase.VERDICT or match.last_throw.seat != referee.turn(match)

    @property
    def at_verdict(self) -> bool:
        return self.match.phase is Phase.VERDICT and not self.moving

    @property
    def warns(self) -> bool:
        """A person's next ROLL would give up throws."""
        return referee.gives_up_throws(self.match) and not self._computer_is_playing

    @property
    def flight(self) -> float:
        """How far the last throw's payments have flown: 0 to 1, then more."""
        motion, now = self.motion, self.context.now
        if motion and motion.lands_at <= now < motion.ends_at:
            return (now - motion.lands_at) / motion.flight_time
        return inf

    @property
    def hint(self) -> Advice | None:
        shown = not self.tumbling and not self.context.play.computer_is_to_act
        return self.context.hint() if shown else None

    @property
    def face_labels(self) -> dice.Labels:
        """What is written on the dice; with none, they have pips."""
        return ()

    @abstractmethod
    def draw_body(self, frame: Frame) -> None: ...

    def action(self) -> str:
        """What ROLL will do during play."""
        return "THROW"

    def corner(self) -> Prompt | None:
        return Prompt(self.action())

    def mark(self, seat: int) -> str:
        """The icon of whoever sits there, as a character."""
        return icon(self.context.who(seat).icon)

    def draw(self, frame: Frame) -> None:
        self._draw_header(frame)
        self.draw_body(frame)

    def die(self, face: int, position: int) -> Sprite:
        """A die of the last throw: still tumbling, or at rest."""
        if self.tumbling:
            return dice.tumbling(self.tumble, position, self.face_labels)
        return dice.die(face, labels=self.face_labels)

    def tray(self, seat: int, faces: Dice) -> Sprite:
        """Dice whose turn is over: smaller than live ones, and tied to their owner's icon."""
        sprites = row(*(dice.die(face, dice.MEDIUM, labels=self.face_labels) for face in faces))
        tray = rounded(sprites.width + 21, dice.MEDIUM + 6, 2)
        tray.paste(OFF, (2, 4), large_icon(self.context.who(seat).icon))
        tray.paste(OFF, (16, 1), rounded(sprites.width + 4, dice.MEDIUM + 4))
        tray.paste(ON, (18, 3), sprites)
        return tray

    def draw_dice(self, frame: Frame, faces: Dice, owner: int | None = None) -> None:
        """At the top left, for dice that nobody holds. With no faces yet they are blank.

        Once the header has moved on from their `owner`, they lie in that seat's tray.
        """
        if faces and owner not in (None, self._seat_in_header) and not self.tumbling:
            assert owner is not None
            frame.put(self.tray(owner, faces), 0, BODY + 1)
            return
        for position, face in enumerate(faces or (0,) * self.latest.game.dice):
            frame.put(self.die(face, position), LEFT + 24 * position, BODY)

    def draw_warning(self, frame: Frame, right: int = RIGHT) -> None:
        """Just above the dice, for as long as `warns` is true."""
        wordings = (f"{WARNING} ROLL ENDS THE TURN", f"{WARNING} ROLL ENDS TURN")
        banner = frame.font.label(frame.font.first_fit(right - LEFT - 4, *wordings), solid=True)
        frame.centre(banner, DICE_ROW - 1 - banner.height, (LEFT + right) // 2)

    def lights(self) -> frozenset[Button]:
        ready = not self._computer_is_playing and not self.ignores(Button.ROLL, self.context.now)
        due = ready and referee.dice_due(self.latest) is not None
        return frozenset({Button.ROLL} if due else ())

    def ignores(self, button: Button, at: float) -> bool:
        if button is Button.ROLL and self._computer_is_playing:
            return False
        if button is Button.ROLL and at < self.context.play.handed_over_at:
            return True
        deaf = self.motion is not None and at < self.motion.deaf_until
        return deaf or self.context.play.computer_is_to_act

    def press(self, button: Button) -> None:
        if button is Button.ROLL and self._computer_is_playing:
            self.context.play.hurry()
        else:
            super().press(button)

    def roll(self) -> None:
        self.context.play.roll()

    @property
    def _computer_is_playing(self) -> bool:
        return referee.who_acts(self.match) is not PlayedBy.PERSON

    @property
    def _seat_in_header(self) -> int | None:
        match = self.match
        if self.at_verdict:
            winners = (match.winner,) if match.dice_off else match.round_winners
            return winners[0] if len(winners) == 1 else None
        return match.last_throw.seat if match.last_throw and self.lingering else referee.turn(match)

    def _prompt(self) -> Prompt | None:
        if self.at_verdict:
            seat = referee.turn(self.match)
            return Prompt("NEXT" if seat is None else f"NEXT{self.mark(seat)}")
        if self.lingering:
            return None
        if self._computer_is_playing:
            return Prompt("HURRY")
        return None if self.tumbling else self.corner()

    def _draw_header(self, frame: Frame) -> None:
        if (seat := self._seat_in_header) is None:
            frame.header(
                "A TIE!" if self.match.tied else f"ROUND {self.match.round}", self._prompt()
            )
        else:
            who, wins = self.context.who(seat), " WINS" if self.at_verdict else ""
            frame.header(who.name, self._prompt(), large_icon(who.icon), wins)
