"""Who sits where: as a match starts, and as people come and go during it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from controller.cycle import cycled
from controller.play.bests import Bests
from controller.play.match_in_play import MatchInPlay
from controller.play.people import People
from controller.play.preferences import Preferences
from controller.play.seating_plan import SeatingPlan
from controller.play.who import Who, computers_at, people_at
from controller.rules import referee, seating
from controller.rules.activity import Rules
from controller.rules.match import Game, Match, PlayedBy, Presence, Seat
from controller.store import Player, Roster


class Lineup:
    """It speaks of the match in play, or else of the next one."""

    def __init__(
        self, preferences: Preferences, play: MatchInPlay, people: People, bests: Bests
    ) -> None:
        self.plan = SeatingPlan(preferences, people)
        self._preferences, self._play, self._people, self._bests = preferences, play, people, bests

    def who(self, seat: int) -> Who:
        """Whoever makes the seat's moves. A leaver's is the box's from when it is to act."""
        match = self._play.shown
        person = _people_in(self._all_seats(match), self._people.roster).get(seat)
        if person and not (match and _computer_has_taken(match, seat)):
            return person
        return self._computers(match).get(seat) or person or Who.guest(seat)

    def owner(self, seat: int) -> Who:
        """As `who`, but a leaver is still themselves."""
        match = self._play.match
        people = _people_in(self._all_seats(match), self._people.roster)
        return people.get(seat) or self._computers(match)[seat]

    def player_at(self, seat: int) -> Player | None:
        """None for a guest, and wherever the box plays."""
        match = self._play.match
        key = match.person_at(seat) if match else self.plan.seated[seat].person
        return self._people.roster.get(key)

    def seats(self) -> dict[int, Seat]:
        """Those that are taken."""
        seats = enumerate(self._all_seats(self._play.match))
        return {index: seat for index, seat in seats if seat.presence is not Presence.EMPTY}

    def free_for(self, index: int) -> list[Player]:
        """The players who have no other seat."""
        busy = {seat.person for other, seat in self.seats().items() if other != index}
        return [player for player in self._people.roster if player.key not in busy]

    def free_seat(self) -> int | None:
        return seating.free_seat(self._play.match) if self._play.match else None

    def give(self, index: int, player: PlayedBy, person: str | None = None) -> None:
        """Give a seat that is taken, or the free one, to a player, a guest or the box."""
        if self._play.match:
            self._sit(index, player, person)
        else:
            seats = self.plan.seated
            self.plan.remember((*seats[:index], Seat(player, person=person), *seats[index + 1 :]))

    def cycle_player(self, seat: int) -> None:
        self.give(seat, cycled(PlayedBy, self.seats()[seat].player))

    def leave_or_stay(self, index: int) -> bool:
        """False, and nothing changes, if too few would be left."""
        match, seat = self._play.match, self.seats()[index]
        assert match
        if seat.presence is Presence.LEAVING:
            self._sit(index, seat.player, seat.person)
        elif seating.can_spare_one(match):
            self._sit(index, None)
        else:
            return False
        return True

    def start(self) -> None:
        self._start(self.plan.game, self.plan.seated, self._preferences.house_rules)

    def start_with(
        self,
        game: Game[Any],
        players: Sequence[PlayedBy],
        rules: Rules,
        names: Sequence[str] | None = None,
    ) -> None:
        """Without `names`, which has one for every seat, each seat keeps whoever last had it."""
        seats = self.plan.with_people(players)
        if names is not None:
            keys = self._people.keys_for(names)
            seats = tuple(Seat(p, person=key) for p, key in zip(players, keys, strict=True))
            self.plan.choose(seats)
        self._start(game, seats, rules)

    def rematch(self) -> None:
        """Leavers' seats stay empty, so that everyone else keeps their place."""
        match = self._play.match
        assert match
        self._start(match.game, self._staying(match), match.rules)

    def _sit(self, index: int, player: PlayedBy | None, person: str | None = None) -> None:
        """Where the box knows people, whoever joins or leaves does so for the next match too."""
        self._play.sit(index, player, person)
        match = self._play.match
        if match and self._people.roster:
            self._remember(match.game, self._staying(match))

    def _start(self, game: Game[Any], seats: Sequence[Seat | None], rules: Rules) -> None:
        self._remember(game, seats)
        self._preferences.choose(game, game.rules_with(rules))
        players = [seat.player if seat else None for seat in seats]
        self._play.start(game, players, rules, [seat.person if seat else None for seat in seats])
        assert self._play.match
        self._bests.look_up(self._play.match)

    def _remember(self, game: Game[Any], seats: Sequence[Seat | None]) -> None:
        taken = tuple(filter(None, seats))
        if game.name != self._preferences.game or taken != self.plan.seated:
            self.plan.remember(taken)

    def _staying(self, match: Match[Any]) -> list[Seat | None]:
        staying = match.seats_that_are(Presence.IN, Presence.JOINING)
        seats, roster = match.seats[: staying[-1] + 1], self._people.roster
        if self.plan.follows_settings and not any(seat.person for seat in seats):
            seats = self.plan.with_people([s.player for s in seats])  # it began without names
        fresh = (Seat(s.player, person=s.person if roster.get(s.person) else None) for s in seats)
        return [seat if index in staying else None for index, seat in enumerate(fresh)]

    def _computers(self, match: Match[Any] | None) -> dict[int, Who]:
        """The box's own seats, and then those that it plays for people, or is about to."""
        seats = dict(enumerate(self._all_seats(match)))
        taken = [index for index, seat in seats.items() if seat.presence is not Presence.EMPTY]
        own = [index for index in taken if seats[index].player is not PlayedBy.PERSON]
        leavers = [
            index
            for index in taken
            if seats[index].presence is Presence.LEAVING
            or (match and match.credited_to_computer(index))
        ]
        return computers_at(own + [index for index in leavers if index not in own])

    def _all_seats(self, match: Match[Any] | None) -> tuple[Seat, ...]:
        if match:
            return match.seats
        return self.plan.seated if isinstance(self._preferences.chosen, Game) else ()


def _computer_has_taken(match: Match[Any], seat: int) -> bool:
    is_leaving = match.seats[seat].presence is Presence.LEAVING
    return match.credited_to_computer(seat) or (is_leaving and seat == referee.turn(match))


@lru_cache(maxsize=2)
def _people_in(seats: tuple[Seat, ...], roster: Roster) -> dict[int, Who]:
    """Nobody's icon changes because somebody else has left."""
    taken = {index: s for index, s in enumerate(seats) if s.presence is not Presence.EMPTY}
    present = {seat.person for seat in taken.values()}
    gone = {index: s for index, s in enumerate(seats) if s.person and s.person not in present}
    people = {index: seat for index, seat in taken.items() if seat.player is PlayedBy.PERSON}
    return people_at({i: roster.get(seat.person) for i, seat in sorted((people | gone).items())})
