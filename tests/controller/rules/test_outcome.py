"""The events of a move."""

from controller.catalog import GAMES
from controller.rules import outcome, referee
from controller.rules.match import PlayedBy
from controller.rules.referee import Choose, Roll, Sit, TakeBack

ALL = Choose((True,) * 5)


def told(game, moves, players=2, **rules):
    """Each move's events, as text, since named tuples of different classes can be equal."""
    match, found = referee.new_match(GAMES[game], [PlayedBy.PERSON] * players, rules), []
    for move in moves:
        move = Roll(tuple(map(int, move))) if isinstance(move, str) else move
        before, match = match, referee.play(match, move)
        events = outcome.events_of(before, move, match)
        found.append("; ".join(f"{type(event).__name__}{list(event) or ''}" for event in events))
    return found


def test_the_opening_throw_with_a_tie():
    assert told("aces", "4426") == [
        "Threw[0, (4,)]; TurnBegan[1]",
        "Threw[1, (4,)]; Tied[(0, 1)]; TurnBegan[0]",
        "Threw[0, (2,)]; TurnBegan[1]",
        "Threw[1, (6,)]; WonOpeningThrow[1]; TurnBegan[1]",
    ]


def test_aces_from_a_payment_to_the_end():
    assert told("aces", ["6", "1", "16", "22", "22", "22", ""], pots="1")[2:] == [
        "Threw[0, (1, 6)]; Payment[0, None, 1]; Payment[0, 1, 1]; TurnBegan[1]",
        "Threw[1, (2, 2)]",
        "Threw[1, (2, 2)]",
        "Threw[1, (2, 2)]; WonMatch[1]",
        "MatchEnded",
    ]


def test_a_stand_taken_back_a_round_won_and_a_newcomer():
    moves = ["6", "1", "55555", ALL, "", TakeBack(), ALL, "", Sit(2, PlayedBy.PERSON)]
    assert told("poker", [*moves, "12346", ALL, "", ""])[2:] == [
        "Threw[0, (5, 5, 5, 5, 5)]; FiveAlike[0]; AboutToRethrowMadeHand[0]",
        "AboutToGiveUpThrows[0]",
        "FinishedHand[0, (5, 5, 5, 5, 5)]; TurnBegan[1]",
        "TookBack[0]; AboutToRethrowMadeHand[0]",
        "AboutToGiveUpThrows[0]",
        "FinishedHand[0, (5, 5, 5, 5, 5)]; TurnBegan[1]",
        "",
        "Threw[1, (1, 2, 3, 4, 6)]",
        "AboutToGiveUpThrows[1]",
        "FinishedHand[1, (1, 2, 3, 4, 6)]; WonRound[0]",
        "Joined[2]; RoundBegan[2]; TurnBegan[1]",
    ]


def test_yatzy_scores():
    assert told("yatzy", ["66621", ALL, "", Choose((5,)), ""], players=1)[-1] == (
        "Wrote[0, 'sixes', 18]; Scored[0, 18]"
    )
