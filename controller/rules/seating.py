"""Joining and leaving. Both are asked for at any time and take effect between rounds."""

from controller.rules.match import Match, PlayedBy, Presence, RoundState, Seat


def free_seat(match: Match[RoundState]) -> int | None:
    """Where a newcomer would sit. Seats never renumber, so a gap is filled first."""
    seat = min(match.seats_that_are(Presence.EMPTY), default=len(match.seats))
    return seat if seat < match.game.players[-1] else None


def can_spare_one(match: Match[RoundState]) -> bool:
    return len(match.seats_that_are(Presence.IN, Presence.JOINING)) > match.game.players[0]


def is_too_late(match: Match[RoundState]) -> bool:
    """True if no ordinary round will follow, so that nobody can still join or leave."""
    may_win_chips_back = match.goal.ante and match.winner is None and len(match.round_winners) != 1
    return match.playoff or (match.game.is_over(match) and not may_win_chips_back)


def sit(
    match: Match[RoundState], seat: int, player: PlayedBy, person: str | None = None
) -> Match[RoundState]:
    """Give a seat to a newcomer, keep a leaver in, or hand a seat to or from a computer."""
    if seat in match.present:
        return match.with_seat(seat, player=player, presence=Presence.IN, person=person)
    if seat != free_seat(match) and seat not in match.seats_that_are(Presence.JOINING):
        raise ValueError(f"seat {seat + 1} is not the next free one")
    newcomer = Seat(player, Presence.JOINING, chips=match.goal.chips or 0, person=person)
    return match._replace(seats=(*match.seats[:seat], newcomer, *match.seats[seat + 1 :]))


def leave(match: Match[RoundState], seat: int) -> Match[RoundState]:
    if not can_spare_one(match):
        raise ValueError("too few players would be left")
    return match.with_seat(
        seat, presence=Presence.LEAVING if seat in match.present else Presence.EMPTY
    )


def reseat(match: Match[RoundState]) -> Match[RoundState]:
    """Let those who are waiting to leave or join do so."""
    for seat in match.seats_that_are(Presence.LEAVING):
        match = match.with_seat(seat, presence=Presence.EMPTY)
    for seat in match.seats_that_are(Presence.JOINING):
        match = match.with_seat(seat, presence=Presence.IN)
    return match
