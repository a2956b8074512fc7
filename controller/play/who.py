"""The name and icon that each seat goes by on the screen."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import NamedTuple

from controller.art.icons import LABELS, ROBOT_ICON
from controller.art.lettering import printable
from controller.store import Player

BOX = "BOX"


class Who(NamedTuple):
    name: str
    icon: int  # for art.icons

    @property
    def letter(self) -> str:
        """What tells one of the box's several seats from the others; else nothing."""
        return self.name.removeprefix(BOX).strip() if self.icon == ROBOT_ICON else ""

    @classmethod
    def guest(cls, icon: int) -> "Who":
        return cls(LABELS[icon % len(LABELS)], icon % len(LABELS))

    @classmethod
    def of(cls, player: Player) -> "Who":
        """A name that the fonts cannot draw gives way to the icon's."""
        return cls(printable(player.name) or LABELS[player.icon], player.icon)


def people_at(table: Mapping[int, Player | None]) -> dict[int, Who]:
    """By seat, where None is a guest. Icons alone must tell people apart, so no two share one.

    Players keep their own, the earlier seat first, and then guests keep their seat's.
    Whoever is left borrows a free one.
    """
    wishes = {seat: player.icon for seat, player in table.items() if player}
    wishes |= {seat: seat for seat, player in table.items() if not player}
    free, icons = list(range(len(LABELS))), {}
    for seat, wish in wishes.items():
        if wish in free:
            icons[seat] = free.pop(free.index(wish))
    icons |= zip([seat for seat in wishes if seat not in icons], free, strict=False)
    return {
        seat: Who.of(player._replace(icon=icon)) if player else Who.guest(icon)
        for seat, player in table.items()
        for icon in [icons.get(seat, 0)]
    }


def computers_at(seats: list[int]) -> dict[int, Who]:
    """Several are lettered, because "BOX 2 WINS" would read as two wins."""
    names = [BOX] if len(seats) == 1 else [f"{BOX} {letter}" for letter in ascii_uppercase]
    return {seat: Who(names[n % len(names)], ROBOT_ICON) for n, seat in enumerate(seats)}
