"""Tick those who are present. They take the seats in the order that they are ticked."""

from functools import partial

from controller.art import tunes
from controller.rules.match import Seat
from controller.screens.people import lists
from controller.screens.people.player_page import PlayerPage
from controller.store import Player
from controller.ui.menu import Item, Menu
from hal.ports import Button

_EDIT = 2


class WhoIsPlaying(Menu):
    title = "WHO PLAYS?"  # short enough to keep its lettering as the corner changes
    _was_full = False

    def note(self) -> str:
        return "EVERY SEAT IS TAKEN" if self._was_full else ""

    def items(self) -> list[Item]:
        plan = self.context.lineup.plan
        seats = plan.chosen

        def ticks(seat: Seat) -> str:
            numbers = [str(number) for number, each in enumerate(seats, 1) if each == seat]
            if len(numbers) > 2:
                return f"✓ x{len(numbers)}"
            return f"✓ {','.join(numbers)}" if numbers else ""

        def named(player: Player) -> Item:
            seat = lists.seat_for(player)
            toggle = plan.remove if seat in seats else self._add
            return Item(lists.label(player), partial(toggle, seat), ticks(seat))

        return [
            *map(named, self._players),
            Item(lists.NEW_PLAYER, partial(lists.new_player, self.context, self._welcome)),
            *(
                Item(text, partial(self._add, seat), ticks(seat), partial(plan.remove, seat))
                for text, seat in lists.NAMELESS.items()
            ),
            Item("DONE", self.close),
        ]

    def action(self) -> str:
        if self._selected_player:
            return "OUT" if self.current.value else "IN"
        return "ADD" if self.current.choose_back else "OK"

    def middle_key(self) -> str:
        return "EDIT" if self._selected_player else ""

    def press(self, button: Button) -> None:
        self._was_full = False
        super().press(button)

    def hold(self, slot: int) -> None:
        if slot == _EDIT and (player := self._selected_player):
            self.open(PlayerPage(self.context, player))
        else:
            super().hold(slot)

    @property
    def _players(self) -> list[Player]:
        return lists.by_name(self.context.people.roster)

    @property
    def _selected_player(self) -> Player | None:
        return dict(enumerate(self._players)).get(self.selected)

    def _add(self, seat: Seat) -> None:
        if not self.context.lineup.plan.add(seat):
            self._was_full = True
            self.context.sound.play(tunes.REFUSED)

    def _welcome(self, seat: Seat) -> None:
        self._add(seat)
        self.selected = len(self._players)  # NEW PLAYER again, for the next of the family
