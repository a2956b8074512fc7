"""Menus that list the players, and the lines that they share."""

from collections.abc import Callable, Iterable
from functools import partial

from controller.art.icons import PERSON, ROBOT
from controller.play.seating_plan import GUEST
from controller.play.who import Who
from controller.rules.match import PlayedBy, Seat
from controller.rules.names import identity
from controller.screens.people.icon_picker import IconPicker
from controller.screens.people.name_entry import NameEntry
from controller.screens.rows import named
from controller.store import Player
from controller.ui.context import Context
from controller.ui.menu import Item, Menu
from controller.ui.notice import Notice

NEW_PLAYER = "+ NEW PLAYER"
NAMELESS = {
    f"{PERSON} GUEST": GUEST,
    f"{ROBOT} BOX, EASY": Seat(PlayedBy.EASY),
    f"{ROBOT} BOX, PERFECT": Seat(PlayedBy.PERFECT),
}


def label(player: Player) -> str:
    return named(Who.of(player))


def seat_for(player: Player) -> Seat:
    return GUEST._replace(person=player.key)


def by_name(players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: identity(player.name))


def hints_item(context: Context, player: Player, text: str) -> Item:
    toggle = partial(context.people.change, player._replace(hints=not player.hints))
    return Item(text, toggle, "ON" if player.hints else "OFF")


def new_player(context: Context, made: Callable[[Seat], None]) -> None:
    """They exist as soon as they have a name, so leaving the icons loses nothing."""

    def keep(name: str) -> None:
        player = context.people.add(name)
        made(seat_for(player))
        context.open(IconPicker(context, player))

    if context.people.roster.full:
        text = f"THE BOX KNOWS {len(context.people.roster)} PLAYERS. REMOVE ONE FIRST."
        context.open(Notice(context, "NO ROOM", text))
    else:
        context.open(NameEntry(context, keep))


class WhoIsIt(Menu):
    """Who takes one seat of the match in play."""

    title = "WHO IS IT?"

    def __init__(self, context: Context, seat: int) -> None:
        super().__init__(context)
        self._seat = seat

    def items(self) -> list[Item]:
        players = by_name(self.context.lineup.free_for(self._seat))
        return [
            *(Item(label(player), partial(self._sit, seat_for(player))) for player in players),
            *(Item(text, partial(self._sit, seat)) for text, seat in NAMELESS.items()),
            Item(NEW_PLAYER, partial(new_player, self.context, self._sit)),
        ]

    def _sit(self, seat: Seat) -> None:
        self.close()
        self.context.lineup.give(self._seat, seat.player, seat.person)


class Hints(Menu):
    title = "HINTS FOR"

    def items(self) -> list[Item]:
        players = by_name(self.context.people.roster)
        return [*(hints_item(self.context, p, label(p)) for p in players), Item("DONE", self.close)]
