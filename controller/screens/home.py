"""A game's page of the home screen: choose the players and the match's length; ROLL starts."""

from functools import partial
from typing import Any

from controller.art.icons import FLAG, PERSON
from controller.i18n import tr
from controller.rules.match import Game
from controller.ui.components.game_setup import GameSetup
from controller.ui.content import Key
from controller.ui.home_page import HomePage


class Home(HomePage):
    def body(self) -> GameSetup:
        context, entry = self.context, self.context.entry
        people = [context.who(seat) for seat in context.lineup.seats()]
        return GameSetup(entry.emblem, entry.goal(context.preferences.house_rules), people)

    def inner_keys(self) -> tuple[Key, Key | None, Key]:
        resize, length = self.context.lineup.plan.resize, None
        if rule := self._game.length_rule:
            change = partial(self.context.preferences.cycle_rule, rule, 1)
            length = Key(FLAG, change, tr("Another kind of match"))
        fewer = Key(f"-{PERSON}", partial(resize, -1), tr("Fewer players"))
        return fewer, length, Key(f"+{PERSON}", partial(resize, 1), tr("More players"))

    def roll(self) -> None:
        lineup = self.context.lineup
        lineup.start(self._game, lineup.plan.seated, self.context.preferences.house_rules)

    @property
    def _game(self) -> Game[Any]:
        assert self.context.entry.game
        return self.context.entry.game
