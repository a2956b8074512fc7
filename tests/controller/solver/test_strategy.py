"""Exact play: the known figures, the choices that a person would check, and the tables."""

import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from controller.errors import StrategyTableError
from controller.games.midnight import strategy as midnight
from controller.games.midnight.rules import Midnight
from controller.games.poker import strategy as poker
from controller.games.poker.rules import Poker
from controller.games.under_over import strategy as under_over
from controller.games.under_over.rules import UnderOver
from controller.rules import referee
from controller.rules.holding import Hands
from controller.rules.match import Phase, PlayedBy
from controller.rules.referee import Roll
from controller.solver import shares

STRATEGIES = {
    "poker": (Poker(), poker.STRATEGY),
    "midnight": (Midnight(), midnight.STRATEGY),
    "under-over": (UnderOver(), under_over.STRATEGY),
}


def faces(text):
    return tuple(map(int, text))


def opened(game, players, **rules):
    """A match whose first round the first seat is about to open."""
    match = referee.new_match(game, [PlayedBy.PERFECT] * players, rules)
    while match.phase is Phase.DICE_OFF:
        match = referee.play(match, Roll((1,) if match.throws else (6,)))
    return match


def poker_at(players, hands, dice, throws=1, opener_throws=3, **rules):
    finished, none = tuple(map(faces, hands.split())), (False,) * 5
    table = Hands(finished, opener_throws if finished else None, faces(dice), none, none, throws)
    return opened(Poker(), players, **rules)._replace(round_state=table)


def midnight_at(players, hands, kept, thrown):
    finished, held = tuple(map(faces, hands.split())), tuple(die < len(kept) for die in range(6))
    table = Hands(finished, 1 if finished else None, faces(kept + thrown), held, held, 1)
    return opened(Midnight(), players)._replace(round_state=table)


def shown(match, choice):
    """The dice as they lie, with a dot for each one that is to be thrown."""
    dice = zip(match.round_state.dice, choice, strict=True)
    return "".join(str(face) if held else "." for face, held in dice)


def hint(match):
    advice = STRATEGIES[match.game.name][1].best(match)
    return shown(match, advice.choice), advice.odds


def place(hand):
    holds = poker.holds_of(5)
    return poker.places("on")[holds.index(faces(hand)) - holds.partial]


def chance_from(lowest, table):
    """The chance of ending on `lowest` or better, for a player who wants nothing else."""
    chances = table.best_play([int(hand >= lowest) for hand in range(table.hands)])
    assert sum(chances) == table.ways
    return Fraction(sum(chances[lowest:]), table.ways)


@cache
def throws_of(dice):
    return Counter("".join(sorted(throw)) for throw in product("123456", repeat=dice))


def test_five_of_a_kind_in_three_throws():
    assert chance_from(place("11111"), poker.TABLES["on", 3]) == Fraction(347897, 7558272)


@pytest.mark.parametrize(("hand", "percent"), [("66654", "54.975"), ("33322", "43.490")])
def test_beating_a_hand_outright(hand, percent):
    assert round(100 * chance_from(place(hand) + 1, poker.TABLES["on", 3]), 3) == Fraction(percent)


@pytest.mark.parametrize(("pace", "percent"), [("off", 46.258), ("on", 58.930)])
def test_the_openers_share_against_one_rival(pace, percent):
    odds = [n * hint(poker_at(2, "", dice, pace=pace))[1] for dice, n in throws_of(5).items()]
    assert round(100 * sum(odds) / 6**5, 3) == percent


def test_the_best_chance_to_qualify_in_midnight():
    assert round(100 * chance_from(1, midnight.TABLE), 2) == Fraction("95.67")


def test_the_last_player_stands_on_a_winning_hand():
    assert hint(poker_at(2, "22346", "33124")) == ("33124", 1)


def test_a_full_house_is_broken_up_to_beat_four_of_a_kind():
    assert hint(poker_at(2, "22226", "51515", throws=2)) == ("5.5.5", 11 / 36)


def test_a_tie_among_three_is_a_third():
    assert hint(poker_at(3, "66666 66666", "66666")) == ("66666", 1 / 3)


def test_the_opener_stands_early_only_to_set_the_pace():
    assert hint(poker_at(2, "", "44421"))[0] == "444.."
    assert hint(poker_at(2, "", "44421", pace="on"))[0] == "44421"


def test_a_run_is_worth_nothing_with_straights_off():
    assert hint(poker_at(2, "66654", "23456")) == ("23456", 1)
    assert hint(poker_at(2, "66654", "23456", straights="off"))[0] == "....6"


def test_a_tiny_share_is_still_played_for():
    hold, odds = hint(poker_at(6, "66666 " * 5, "12345", throws=2))
    assert (hold, odds) == (".....", 1 / (6 * 6**5))


def test_of_two_like_dice_the_one_kept_last_time_stays():
    match = poker_at(2, "66654", "33456", throws=2)
    assert hint(match)[0] == "3.456"
    assert hint(match.with_round_state(kept=(False, True, True, True, False)))[0] == ".3456"


def test_midnight_gives_up_a_five_when_only_sixes_will_do():
    assert hint(midnight_at(2, "146666", "1466", "65")) == ("14666.", 1 / 12)


def test_midnight_ends_a_hopeless_turn_at_once():
    assert hint(midnight_at(2, "146666", "2", "14666")) == ("214666", 0)


def test_in_midnight_nothing_ties_with_nothing():
    assert hint(midnight_at(3, "222222 333333", "6666", "23")) == ("666623", 1 / 3)


@pytest.mark.parametrize(
    "table", [*poker.TABLES.values(), midnight.TABLE], ids=lambda table: table.path.stem
)
def test_a_strategy_table_holds_what_the_solver_leaves_for_the_leaders(table):
    """Spot checks on every row; CI also regenerates the files and compares them whole."""
    chance = random.Random(1)
    for tied, later in shares.ROWS:
        hand = chance.randrange(table.hands)
        chances = table.best_play(table.payoffs([hand] * tied, later - 1))
        kept, split, stored = (
            table.payoffs([hand] * others, to_throw)[hand]
            for others, to_throw in ((tied - 1, later - 1), (tied, later - 1), (tied - 1, later))
        )
        assert stored == sum(chances[:hand]) * kept + chances[hand] * split


def test_the_strategy_tables_cover_a_full_table():
    assert Poker.players[-1] == Midnight.players[-1] == shares.PLAYERS


@pytest.mark.parametrize("name", ["cut-short.bin", "changed.bin", "missing.bin"])
def test_a_damaged_strategy_table_is_named_and_never_played_from(name, tmp_path, monkeypatch):
    data = midnight.TABLE.path.read_bytes()
    (tmp_path / "cut-short.bin").write_bytes(data[:-1])
    (tmp_path / "changed.bin").write_bytes(bytes([data[0] ^ 1]) + data[1:])
    monkeypatch.setattr(midnight, "TABLE", midnight.TABLE._replace(path=tmp_path / name))
    with pytest.raises(StrategyTableError, match=f"{name} is missing or damaged; install"):
        hint(midnight_at(2, "", "", "123456"))
