"""A game's page of the home screen: choose the players and the match's length; ROLL starts."""

from functools import partial
from typing import Any

from controller.art.icons import FLAG, PERSON
from controller.i18n import tr
from controller.play.saver import Answer
from controller.play.who import Who
from controller.rules.match import Game
from controller.store import Standings, Store
from controller.ui.components.game_setup import GameSetup
from controller.ui.content import Key
from controller.ui.home_page import HomePage


class Home(HomePage):
    _standings: Answer[tuple[Standings, bool]] | None = None

    def opened(self) -> None:
        if self.context.people.roster:  # guests have no standings
            self._standings = self.context.saver.ask(_tonight_or_ever)

    def body(self) -> GameSetup:
        context, entry = self.context, self.context.entry
        people = [context.who(seat) for seat in context.lineup.seats()]
        goal = entry.goal(context.preferences.house_rules)
        return GameSetup(entry.emblem, goal, people, *self._leaders())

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

    def _leaders(self) -> tuple[list[Who], bool]:
        """Return the players with the most wins, if any, and whether those are tonight's wins."""
        if not self._standings or not self._standings.value:
            return [], False
        standings, tonight = self._standings.value
        # The menu may have renamed or removed players since the store answered.
        rows = standings._replace(players=self.context.people.roster).ranking()
        return [Who.of(row.player) for row in rows if row.won and row.won == rows[0].won], tonight

    @property
    def _game(self) -> Game[Any]:
        assert self.context.entry.game
        return self.context.entry.game


def _tonight_or_ever(store: Store) -> tuple[Standings, bool]:
    """Return tonight's standings and True or, until a player has won tonight, all time's."""
    tonight = store.standings(tonight=True)
    if any(row.won for row in tonight.ranking()):
        return tonight, True
    return store.standings(), False
