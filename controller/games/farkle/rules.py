"""Farkle: keep dice that score, then bank the turn's points or risk them on the other dice.

A choice is whether to bank, followed by the faces kept from the latest throw in rising order.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from controller.games.farkle.scoring import DICE, all_that_score, dice_left, keeps, points_for
from controller.rules.activity import HouseRule, Rules
from controller.rules.banking import BankingGame, TurnEnd, best_rival, target
from controller.rules.holding import Held, rethrown
from controller.rules.match import Choice, Dice, Event, Goal, Match, Phase, Throw
from controller.rules.rounds import end_round

OPENING = 500  # the least that a first turn may bank, under the `opening` rule
STEP = 50  # every score is a multiple of this
_NONE_ASIDE = (False,) * DICE


class AllSixScore(NamedTuple):
    """The event of a throw whose dice can all be kept."""

    seat: int


class LastRoundBegan(NamedTuple):
    """The event of a seat banking the target."""

    seat: int


class FarkleState(NamedTuple):
    totals: tuple[int, ...] = ()
    turn: int = 0
    banking: bool = False
    ended: TurnEnd | None = None
    best_turns: tuple[int, ...] = ()  # the most banked at once, by seat
    finisher: int | None = None  # the seat that reached the target and began the last round
    # The dice stay as they lay at the end of a turn, until the next turn's first throw.
    dice: Dice = ()
    aside: Held = _NONE_ASIDE  # kept from earlier throws
    keep: Dice = ()  # the faces chosen from the latest throw
    points: int = 0  # from the earlier throws of this turn

    @property
    def not_aside(self) -> Dice:
        return tuple(face for face, aside in zip(self.dice, self.aside, strict=False) if not aside)

    @property
    def thrown(self) -> Dice:
        """The faces to choose among. There are none before a turn's first throw."""
        return () if self.ended else self.not_aside

    def places(self, keep: Dice) -> Held:
        """Where these faces of the latest throw lie. Of like faces, the leftmost are taken."""
        wanted, places = Counter(keep), []
        for face, aside in zip(self.dice, self.aside, strict=False):
            places.append(not aside and wanted[face] > 0)
            wanted[face] -= places[-1]
        return tuple(places)


def legal_keeps(match: Match[FarkleState]) -> Mapping[Dice, int]:
    return keeps(match.round_state.thrown, match.rules["scoring"])


def all_six_score(match: Match[FarkleState]) -> bool:
    thrown = match.round_state.thrown
    return bool(thrown) and len(all_that_score(thrown, match.rules["scoring"])) == len(thrown)


def must_open(match: Match[FarkleState]) -> bool:
    """Whether the `opening` rule applies to the seat in turn."""
    return match.rules["opening"] == "on" and not match.score(match.round_state.turn)


def least_to_bank(match: Match[FarkleState]) -> int:
    return OPENING if must_open(match) else STEP


def points_to_lead(match: Match[FarkleState]) -> int | None:
    """In a last turn, the fewest points that would pass the leader. Otherwise None."""
    state = match.round_state
    if state.finisher is None:
        return None
    return match.score(best_rival(match)) - match.score(state.turn) + STEP


def would_concede(match: Match[FarkleState]) -> bool:
    """Whether the seat in turn may bank, but would end the match behind by doing so."""
    if not FARKLE.may_bank(match):
        return False
    banked = FARKLE.end_turn(match, banked=True)
    return banked.phase is Phase.VERDICT and FARKLE.turn(match) not in banked.leaders


class Farkle(BankingGame[FarkleState]):
    name = "farkle"
    dice = DICE
    state_type = FarkleState
    house_rules = (
        HouseRule("target", ("10000", "5000", "2000"), "10000"),
        HouseRule("scoring", ("full", "simple"), "full"),
        HouseRule("opening", ("off", "on"), "off"),
    )

    def goal(self, rules: Rules) -> Goal:
        return Goal(rounds=1, rounds_are_won=False)

    def record_name(self, rules: Rules) -> str:
        return rules["scoring"]

    def record_score(self, match: Match[FarkleState], seat: int) -> int:
        return match.round_state.best_turns[seat] if seat in match.order else 0

    def deal(self, match: Match[FarkleState]) -> FarkleState:
        return super().deal(match)._replace(best_turns=(0,) * len(match.seats))

    def turn_points(self, match: Match[FarkleState]) -> int:
        state = match.round_state
        return 0 if state.ended else state.points + points_for(state.keep, match.rules["scoring"])

    def turn_has_begun(self, match: Match[FarkleState]) -> bool:
        return bool(match.round_state.thrown)

    def may_bank(self, match: Match[FarkleState]) -> bool:
        return bool(match.round_state.keep) and self.turn_points(match) >= least_to_bank(match)

    def dice_to_throw(self, match: Match[FarkleState]) -> int | None:
        state = match.round_state
        if not state.thrown:
            return DICE
        return dice_left(len(state.thrown), len(state.keep)) if state.keep else None

    def choice(self, match: Match[FarkleState]) -> Choice | None:
        state = match.round_state
        return (state.banking, *state.keep) if state.thrown else None

    def choices(self, match: Match[FarkleState]) -> Sequence[Choice]:
        legal, lacking = legal_keeps(match), least_to_bank(match) - match.round_state.points
        banking = [(True, *keep) for keep, points in legal.items() if points >= lacking]
        return [*((False, *keep) for keep in legal), *banking]

    def choose(self, match: Match[FarkleState], choice: Choice) -> Match[FarkleState]:
        keep = tuple(sorted(choice[1:]))
        if keep and keep not in legal_keeps(match):
            return match
        match = match.with_round_state(keep=keep)
        return match.with_round_state(banking=bool(choice[0]) and self.may_bank(match))

    def throw(self, match: Match[FarkleState], faces: Dice) -> Match[FarkleState]:
        state, aside = match.round_state, _NONE_ASIDE
        if len(faces) < DICE:
            aside = tuple(map(max, state.aside, state.places(state.keep)))
        dice, points = rethrown(state.dice, aside, faces), self.turn_points(match)
        match = match._replace(last_throw=Throw(state.turn, dice))
        match = match.with_round_state(dice=dice, aside=aside, keep=(), points=points, ended=None)
        return match if legal_keeps(match) else self.end_turn(match, banked=False)

    def end_turn(self, match: Match[FarkleState], banked: bool) -> Match[FarkleState]:
        seat, best_turns = self.turn(match), list(match.round_state.best_turns)
        if banked:
            best_turns[seat] = max(best_turns[seat], self.turn_points(match))
        match = super().end_turn(match, banked).with_round_state(best_turns=tuple(best_turns))
        state = match.round_state
        if state.finisher is None and match.score(seat) >= target(match.rules):
            return match.with_round_state(finisher=seat)
        if state.turn != state.finisher:
            return match
        if len(match.leaders) == 1:
            return end_round(match, match.leaders)
        return end_round(match)._replace(take_back=match.take_back)  # drawing level ends nothing

    def events(self, before: Match[FarkleState], after: Match[FarkleState]) -> Iterator[Event]:
        yield from super().events(before, after)
        if all_six_score(after):
            yield AllSixScore(self.turn(after))
        if after.round_state.finisher != before.round_state.finisher:
            yield LastRoundBegan(self.turn(before))

    def report(self, match: Match[FarkleState]) -> dict[str, object]:
        return super().report(match) | {"thrown": match.round_state.thrown or None}


FARKLE = Farkle()
