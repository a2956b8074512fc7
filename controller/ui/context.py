"""The parts of the box that a screen may read and call. A screen sets none of their fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from controller.play.adviser import Adviser
from controller.play.bests import Bests
from controller.play.clock import Clock
from controller.play.dice import DiceSource
from controller.play.lineup import Lineup
from controller.play.match_in_play import MatchInPlay
from controller.play.people import People
from controller.play.preferences import Preferences
from controller.play.saver import Saver
from controller.play.sound import Sound
from controller.play.who import Who
from controller.rules import referee
from controller.solver.advice import Advice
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
    saver: Saver
    sound: Sound
    dice: DiceSource
    power_off: Callable[[], None]  # may raise HardwareError
    has_plug: bool
    has_joystick: bool
    hints_for_this_run: bool = False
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
    def hints_are_on(self) -> bool:
        """True if everyone gets hints. A player may also have them alone."""
        return self.hints_for_this_run or self.preferences.hints

    def toggle_hints(self) -> None:
        self.preferences.change(hints=not self.hints_are_on)
        self.hints_for_this_run = False

    def hint(self) -> Advice | None:
        """Return the hint for whoever is to act, if they get hints."""
        seat = referee.turn(self.play.match) if self.play.match else None
        player = None if seat is None else self.lineup.player_at(seat)
        return self.adviser.hint() if self.hints_are_on or (player and player.hints) else None

    def who(self, seat: int) -> Who:
        return self.lineup.who(seat)

    def open(self, screen: View) -> None:
        self.menus.append(screen)
        screen.opened()

    def close(self) -> None:
        self.menus.pop()

    def close_menus(self) -> None:
        self.menus.clear()
