"""A game's own screen. It also tells the rest of the box what the game is."""

from abc import abstractmethod
from typing import Any, ClassVar

from controller.games.match import Dice, Game, Rules
from controller.screens.match import MatchScreen
from controller.strategy.advice import Strategy


class PlayScreen(MatchScreen):
    game: ClassVar[Game[Any]]
    emblem: ClassVar[Dice]  # its picture on the home screen
    strategy: ClassVar[Strategy | None] = None  # for a game that offers a choice

    @staticmethod
    @abstractmethod
    def lessons(rules: Rules) -> list[str]:
        """How to play: pages of up to four lines."""
