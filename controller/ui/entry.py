"""What the box knows of a game: plain data, which each game's folder gives as `entry.ENTRY`."""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from controller.rules.activity import Activity, Rules
from controller.rules.match import Dice
from controller.solver.advice import Strategy
from controller.ui.view import View
from hal.ports import Button

MakesScreen = Callable[[Any], View]  # given the context, so a screen class will do


class Tap(NamedTuple):
    button: Button
    long: bool = False


# Given the context and the line's other words. Each tap is made before the next is asked for.
ScriptLine = Callable[[Any, list[str]], Iterable[Tap]]


class Entry(NamedTuple):
    activity: Activity  # the rules: a Game, if it is played in matches
    screen: MakesScreen
    lessons: Callable[[Rules], list[str]]  # how to play, a page each
    emblem: Dice = ()  # its dice on the home screen
    strategy: Strategy | None = None
    home: MakesScreen | None = None  # its own page of the home screen, if it is not a Game
    menu_items: tuple[tuple[str, MakesScreen], ...] = ()  # for the pause menu, with their labels
    after_match: tuple[tuple[str, MakesScreen], ...] = ()  # up to two, for the winner's screen
    more_holds: tuple[Tap, ...] = ()  # what a script's `hold 6` and on stand for
    script_lines: Mapping[str, ScriptLine] = MappingProxyType({})  # by their first word
