"""What MENU opens: the pause menu in a match, and the same with the set-up outside one."""

from collections.abc import Callable
from typing import Any

from controller.rules.match import Game, Match
from controller.screens.history import HistoryScreen
from controller.screens.house_rules import HouseRules
from controller.screens.how_to_play import HowToPlay
from controller.screens.options import Options
from controller.screens.people.join_or_leave import JoinOrLeave
from controller.screens.people.who_is_playing import WhoIsPlaying
from controller.screens.standings import MatchStandings
from controller.screens.switch_off import SwitchingOff
from controller.screens.who_is_ahead import WhoIsAhead
from controller.ui.context import Context
from controller.ui.entry import MakesScreen
from controller.ui.menu import Item, Menu
from controller.ui.question import Question
from controller.ui.wording import changed_rules

TAKE_BACK = "TAKE BACK"


class MainMenu(Menu):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.title = "PAUSED" if context.play.match else "MENU"
        self._last: Match[Any] | None = None

    def opened(self) -> None:
        if not self.context.play.match:
            self.context.saver.last_result(then=self._offer)

    def note(self) -> str:
        if not self.context.saver.saving:
            return "! NOT SAVING !"
        match = self.context.play.match
        return changed_rules(match) if match and not self.context.preferences.large_print else ""

    def items(self) -> list[Item]:
        context = self.context
        match, chosen = context.play.shown, context.preferences
        playing = match is not None and match.winner is None
        seating = not match and isinstance(chosen.chosen, Game)
        known = bool(context.people.roster)
        items = [
            Item("GO ON", self.close),
            context.play.can_take_back and Item(TAKE_BACK, self._take_back),
            match and self._opens("STANDINGS", MatchStandings),
            *(self._opens(*item) for item in context.entry.menu_items if match),
            playing and self._opens("JOIN OR LEAVE", JoinOrLeave),
            seating and self._opens("WHO IS PLAYING?", WhoIsPlaying),
            seating and not known and self._opens("COMPUTER PLAYERS", JoinOrLeave),
            not match and chosen.house_rules and self._opens("HOUSE RULES", HouseRules),
            self._opens("HOW TO PLAY", HowToPlay),
            known and self._opens("WHO IS AHEAD?", WhoIsAhead),
            self._opens("HISTORY", HistoryScreen),
            self._opens("OPTIONS", Options),
            self._asks("SWITCH OFF", "SWITCH THE BOX OFF?", self._switch_off),
            match and self._asks("QUIT MATCH", "END THIS MATCH AND CHOOSE A NEW GAME?", self._quit),
            self._last and Item("LAST RESULT", self._show_last),  # last, since it may come late
        ]
        return [item for item in items if isinstance(item, Item)]

    def _opens(self, label: str, screen: MakesScreen) -> Item:
        return Item(label, lambda: self.open(screen(self.context)))

    def _asks(self, label: str, text: str, yes: Callable[[], None]) -> Item:
        return self._opens(label, lambda context: Question(context, label, text, yes))

    def _offer(self, last: Match[Any] | None) -> None:
        """A won match is not resumed, so this is the way back to what its winner's screen opens."""
        if last and self.context.entries[last.game.name].after_match:
            self._last = last

    def _show_last(self) -> None:
        assert self._last
        self.context.close_menus()
        self.context.play.show_result(self._last)

    def _take_back(self) -> None:
        self.context.play.take_back()
        self.close()

    def _switch_off(self) -> None:
        self.context.saver.end_evening()
        self.context.close_menus()
        self.open(SwitchingOff(self.context))

    def _quit(self) -> None:
        self.context.close_menus()
        self.context.play.quit()
