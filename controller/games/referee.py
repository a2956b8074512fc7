"""The way into the rules: start a match, ask what is due, make a move."""

from collections.abc import Sequence
from typing import NamedTuple

from controller.games import rounds, seating
from controller.games.match import (
    Choice,
    Dice,
    DiceOff,
    Game,
    Match,
    Phase,
    Player,
    Presence,
    Rules,
    Seat,
    Table,
    Throw,
    clockwise,
)


class Roll(NamedTuple):
    """The ROLL button, with the `dice_due` faces: none to stand, confirm or go on."""

    faces: Dice = ()


class Choose(NamedTuple):
    choice: Choice


class Sit(NamedTuple):
    seat: int
    player: Player | None  # None leaves the table


Move = Roll | Choose | Sit


def new_match(game: Game[Table], players: Sequence[Player | None], rules: Rules) -> Match[Table]:
    """None is an empty seat. `rules` need only name those that differ from the default."""
    rules = game.rules_with(rules)
    chips = game.goal(rules).chips or 0
    seats = tuple(
        Seat(p, chips=chips) if p else Seat(Player.PERSON, Presence.EMPTY) for p in players
    )
    everyone = tuple(seat for seat, player in enumerate(players) if player)
    match = Match(game, rules, seats, game.table_type(), everyone)
    if len(everyone) == 1:
        return rounds.open_round(match, 1, everyone)
    return rounds.deal(match, everyone)._replace(phase=Phase.DICE_OFF, dice_off=DiceOff(everyone))


def turn(match: Match[Table]) -> int | None:
    """The seat that acts next; None once the match is won."""
    if match.winner is not None:
        return None
    if match.phase is Phase.VERDICT:
        return turn(rounds.go_on(match))
    if match.dice_off:
        dice_off = _continued(match.dice_off)
        return dice_off.seats[len(dice_off.faces)]
    return match.game.turn(match)


def player_to_act(match: Match[Table]) -> Player:
    """Who must press next. A verdict always waits for a person."""
    if match.phase in (Phase.VERDICT, Phase.OVER) or (index := turn(match)) is None:
        return Player.PERSON
    seat = match.seats[index]
    if seat.presence is Presence.LEAVING and seat.player is Player.PERSON:
        return Player.PERFECT
    return seat.player


def dice_due(match: Match[Table]) -> int | None:
    """How many dice ROLL throws now: 0 if it only confirms, None if it is refused."""
    if match.phase is Phase.PLAY:
        return match.game.dice_due(match)
    return {Phase.DICE_OFF: 1, Phase.VERDICT: 0}.get(match.phase)


def choice(match: Match[Table]) -> Choice | None:
    return match.game.choice(match) if match.phase is Phase.PLAY else None


def play(match: Match[Table], move: Move) -> Match[Table]:
    if isinstance(move, Roll):
        return _roll(match, move.faces)
    if isinstance(move, Choose):
        return match if choice(match) is None else match.game.choose(match, move.choice)
    if move.player is None:
        return seating.leave(match, move.seat)
    return seating.sit(match, move.seat, move.player)


def _roll(match: Match[Table], faces: Dice) -> Match[Table]:
    if len(faces) != dice_due(match) or not all(1 <= face <= 6 for face in faces):
        raise ValueError(f"the dice due are {dice_due(match)}, not {faces}")
    if match.phase is Phase.VERDICT:
        return rounds.go_on(match)
    match = match._replace(payments=())
    if faces and (seat := turn(match)) is not None:
        tally = tuple(count + faces.count(face) for face, count in enumerate(match.faces, 1))
        match = match._replace(throws=match.throws + 1, faces=tally, last_throw=Throw(seat, faces))
    if match.dice_off:
        return _throw_one_die(match, _continued(match.dice_off), faces)
    return match.game.roll(match, faces)


def _continued(dice_off: DiceOff) -> DiceOff:
    """A tied dice-off stays on show until the first of the tied throws again."""
    return DiceOff(dice_off.highest) if dice_off.complete else dice_off


def _throw_one_die(match: Match[Table], dice_off: DiceOff, face: Dice) -> Match[Table]:
    dice_off = DiceOff(dice_off.seats, dice_off.faces + face)
    match = match._replace(dice_off=dice_off)
    if not dice_off.complete or len(dice_off.highest) > 1:
        return match
    (highest,) = dice_off.highest
    if match.playoff:
        return match._replace(phase=Phase.VERDICT, winner=highest)
    match = seating.reseat(match)
    return rounds.open_round(match, 1, clockwise(match.present, highest))
