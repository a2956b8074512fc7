"""One player: their record, name, icon and hints, and removing them."""

from controller.art.icons import icon
from controller.screens.people.icon_picker import IconPicker
from controller.screens.people.lists import hints_item, label
from controller.screens.people.name_entry import NameEntry
from controller.store import Player
from controller.ui.context import Context
from controller.ui.menu import Item, Menu
from controller.ui.question import Question


class PlayerPage(Menu):
    def __init__(self, context: Context, player: Player) -> None:
        super().__init__(context)
        self._key, self.title = player.key, label(player)

    @property
    def _player(self) -> Player:
        player = self.context.people.roster.get(self._key)
        assert player
        return player

    def opened(self) -> None:
        self._standings = self.context.saver.standings()

    def note(self) -> str:
        if self._standings.value is None:
            return "READING..."
        rows = (row for row in self._standings.value.ranking() if row.player.key == self._key)
        return next((f"WON {row.won} OF {row.played}" for row in rows), "NO MATCHES YET")

    def items(self) -> list[Item]:
        context, player = self.context, self._player
        self.title = label(player)
        return [
            Item("RENAME", lambda: self.open(NameEntry(context, self._rename, player.name))),
            Item("ICON", lambda: self.open(IconPicker(context, player)), icon(player.icon)),
            hints_item(context, player, "HINTS"),
            Item("REMOVE", self._ask_to_remove),
            Item("DONE", self.close),
        ]

    def _rename(self, name: str) -> None:
        self.context.people.change(self._player._replace(name=name))

    def _ask_to_remove(self) -> None:
        text = "FORGET THIS PLAYER AND THEIR RECORD?"
        self.open(Question(self.context, self.title, text, self._remove))

    def _remove(self) -> None:
        self.close()
        self.context.lineup.plan.forget(self._key)
