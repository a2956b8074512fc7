"""Who will play the next match, in seat order. The box remembers it."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any

from controller.play.people import People
from controller.play.preferences import Preferences
from controller.rules.match import Game, PlayedBy, Seat

GUEST = Seat(PlayedBy.PERSON)


class SeatingPlan:
    """Of a `Seat` it uses only `player` and `person`."""

    def __init__(self, preferences: Preferences, people: People) -> None:
        self._preferences, self._people = preferences, people

    @property
    def game(self) -> Game[Any]:
        chosen = self._preferences.chosen
        assert isinstance(chosen, Game)
        return chosen

    @property
    def chosen(self) -> tuple[Seat, ...]:
        """As many as the game takes. The rest are kept, so leafing past it forgets nobody."""
        return self.with_people(self._preferences.players[: self.game.players[-1]])

    @property
    def seated(self) -> tuple[Seat, ...]:
        """Those whom ROLL would start with: the box fills a seat for someone alone."""
        chosen = self.chosen or (GUEST,)
        return chosen + (Seat(PlayedBy.EASY),) * (self.game.players[0] - len(chosen))

    @property
    def follows_settings(self) -> bool:
        """Until a table is chosen on the box, or with --names."""
        return self._preferences.people is None

    def with_people(self, players: Sequence[PlayedBy]) -> tuple[Seat, ...]:
        """Each person's seat with whoever has it. Until that is chosen, the settings say."""
        keys, known = self._preferences.people, {player.key for player in self._people.roster}
        keys = self._people.from_settings if keys is None else keys
        return tuple(
            Seat(player, person=key if player is PlayedBy.PERSON and key in known else None)
            for player, key in zip(players, chain(keys, repeat(None)), strict=False)
        )

    def add_seat(self) -> None:
        players = self._preferences.players or (PlayedBy.PERSON,)
        if len(players) < self.game.players[-1]:
            self._preferences.change(players=(*players, PlayedBy.PERSON))

    def remove_seat(self) -> None:
        players = self._preferences.players[: self.game.players[-1]]
        self._preferences.change(players=players[:-1] or players)

    def add(self, seat: Seat) -> bool:
        """Give them the next seat; False if there is none.

        Until anyone has been chosen the guests only stand in, so the first player replaces them.
        """
        seats = self.chosen
        if seat.person and self.follows_settings and not any(s.person for s in seats):
            seats = (seat, *(each for each in seats if each != GUEST))
        else:
            seats = (*seats, seat)
        if fits := len(seats) <= self.game.players[-1]:
            self.choose(seats)
        return fits

    def remove(self, seat: Seat) -> None:
        """The last seat of this kind, if there is one. Those after it move up."""
        seats = list(reversed(self.chosen))
        if seat in seats:
            seats.remove(seat)
            self.choose(seats[::-1])

    def forget(self, key: str) -> None:
        """Remove a player from the box, and their seat with them."""
        self.remove(GUEST._replace(person=key))
        self._people.remove(key)

    def choose(self, seats: Sequence[Seat]) -> None:
        self._preferences.change(
            players=tuple(seat.player for seat in seats),
            people=tuple(seat.person for seat in seats),
        )

    def remember(self, seats: Sequence[Seat]) -> None:
        """Like `choose`, but the settings go on naming the seats unless these people differ."""
        players = tuple(seat.player for seat in seats)
        if tuple(seats) == self.with_people(players):
            self._preferences.change(players=players)
        else:
            self.choose(seats)
