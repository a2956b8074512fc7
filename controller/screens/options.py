"""How the box looks, sounds and paces itself."""

from collections.abc import Collection
from functools import partial

from controller.art import tunes
from controller.cycle import cycled
from controller.play.preferences import LEVELS
from controller.play.speed import SPEEDS
from controller.screens.people.lists import Hints
from controller.screens.self_test import SelfTest
from controller.ui.menu import Item, Menu

_SOUNDS = ("off", *LEVELS)


class Options(Menu):
    title = "OPTIONS"

    def items(self) -> list[Item]:
        context, chosen = self.context, self.context.preferences
        sound = partial(self._turn_sound, 1), self._sound.upper(), partial(self._turn_sound, -1)
        for_some = [Item("HINTS FOR SOME", lambda: self.open(Hints(context)))]
        return [
            Item("LARGE PRINT", self._toggle_print, "ON" if chosen.large_print else "OFF"),
            self._turns("brightness", LEVELS),
            Item("SOUND", *sound),
            self._turns("speed", SPEEDS),
            Item("HINTS FOR ALL", context.toggle_hints, "ON" if context.hints_are_on else "OFF"),
            *(for_some if context.people.roster else ()),
            Item("SELF-TEST", lambda: self.open(SelfTest(context))),
            Item("DONE", self.close),
        ]

    @property
    def _sound(self) -> str:
        return "off" if self.context.preferences.mute else self.context.preferences.volume

    def _turns(self, name: str, values: Collection[str]) -> Item:
        chosen = self.context.preferences
        turn, value = partial(chosen.cycle, name, values), getattr(chosen, name)
        return Item(name.upper(), partial(turn, 1), value.upper(), partial(turn, -1))

    def _toggle_print(self) -> None:
        self.context.preferences.change(large_print=not self.context.preferences.large_print)

    def _turn_sound(self, step: int) -> None:
        sound = cycled(_SOUNDS, self._sound, step)
        if sound == "off":
            self.context.preferences.change(mute=True)
        else:
            self.context.preferences.change(mute=False, volume=sound)
            self.context.sound.play(tunes.BEEP)  # at the new volume
