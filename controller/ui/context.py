"""The parts of the box that a screen may read and call. A screen sets none of their fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from controller.play.adviser import Adviser
from controller.play.bests import Bests
from controller.play.clock import Clock
from controller.play.dice import DiceSource
from controller.play.hints import HintGiver
from controller.play.lineup import Lineup
from controller.play.match_in_play import MatchInPlay
from controller.play.people import People
from controller.play.preferences import Preferences
from controller.play.saver import Saver
from controller.play.sound import Sound
from controller.play.who import Who
from controller.ui.entry import Entry
from controller.ui.layout import LARGE_PRINT, NORMAL_PRINT, Layout
from controller.ui.view import View
from hal.ports import Button


@dataclass(eq=False, repr=False)
class Context:
    clock: Clock
    entries: Mapping[str, Entry]
    preferences: Preferences
    people: People
    lineup: Lineup
    bests: Bests
    play: MatchInPlay
    adviser: Adviser
    hints: HintGiver
    saver: Saver
    sound: Sound
    dice: DiceSource
    power_off: Callable[[], None]  # may raise HardwareError
    has_plug: bool
    has_joystick: bool
    speech_for_this_run: bool = False  # --speak, until the option is changed on the box
    down: frozenset[Button] = frozenset()  # the loop keeps it up to date
    menus: list[View] = field(default_factory=list)  # over the home screen or match; top last

    @property
    def now(self) -> float:
        return self.clock.now

    @property
    def entry(self) -> Entry:
        """The entry of the match in play, or else of the activity chosen on the home screen."""
        match = self.play.match
        return self.entries[match.game.name if match else self.preferences.game]

    @property
    def layout(self) -> Layout:
        """The chosen size of print."""
        return LARGE_PRINT if self.preferences.large_print else NORMAL_PRINT

    @property
    def speech(self) -> str:
        """How much is spoken: "off", "calls" or "everything"."""
        return "everything" if self.speech_for_this_run else self.preferences.speech

    def choose_speech(self, level: str) -> None:
        self.speech_for_this_run = False
        self.preferences.change(speech=level)

    def who(self, seat: int) -> Who:
        return self.lineup.who(seat)

    def open(self, screen: View) -> None:
        self.menus.append(screen)
        screen.opened()

    def close(self) -> None:
        self.menus.pop()

    def close_menus(self) -> None:
        self.menus.clear()
