"""Farkle's perfect and easy players."""

import random
from functools import cache

import pytest

from controller.games.farkle import solve
from controller.games.farkle.rules import FARKLE
from controller.games.farkle.scoring import keeps
from controller.games.farkle.strategy import CHANCES, MEANS, best, easy
from controller.games.pig.strategy import TABLE as PIG_TABLE
from controller.solver.holds import holds_of
from tests.conftest import IN_CI
from tests.support.banking import after, dice, position, winner


def hint(match):
    report = best(match).report
    return "".join(map(str, report["hint_keep"])), report["hint_bank"]


def last_turn(behind, **rules):
    return position(FARKLE, (10_000, 10_000 + behind), **rules).with_round_state(finisher=1)


def throws(count):
    holds = holds_of(count)
    return zip(holds.hands, holds.first_throw(6**count), strict=True)


@pytest.mark.parametrize(
    ("rules", "known"),
    [({}, 542.063244), ({"opening": "on"}, 510.195309), ({"scoring": "simple"}, 446.571440)],
)
def test_the_hints_for_every_first_throw_add_up_to_the_known_mean(rules, known):
    start, total = position(FARKLE, **rules), 0
    for faces, ways in throws(6):
        match = after(start, "".join(map(str, faces)))
        total += ways * best(match).report["expected"] if match.round_state.thrown else 0
    assert total / 6**6 == pytest.approx(known, abs=1e-6)


def test_the_least_points_at_which_to_bank():
    rows = {50 * row: MEANS["full", 50].row(row) for row in range(solve.ALWAYS_BANK // 50)}
    for count, known in enumerate((300, 250, 400, 950, 2800, 16_800)):
        assert all((points >= row[count]) == (points >= known) for points, row in rows.items())


@pytest.mark.parametrize(
    ("moves", "wanted"),
    [
        ("152346", ("123456", False)),
        ("152446", ("1", False)),
        ("122246", ("1", False)),
        ("666234", ("666", True)),
        ("111111 k111111 " * 6 + "152446", ("15", True)),
    ],
)
def test_hints(moves, wanted):
    assert hint(after(position(FARKLE), moves)) == wanted


def test_best_play_goes_on_until_it_may_open():
    assert hint(after(position(FARKLE), "444236")) == ("444", True)
    assert hint(after(position(FARKLE, opening="on"), "444236")) == ("444", False)


def test_in_a_last_turn_level_is_not_enough_and_ahead_is():
    assert hint(after(last_turn(600), "666234")) == ("666", False)
    assert hint(after(last_turn(550), "666234")) == ("666", True)
    assert hint(after(last_turn(0), "123456")) == ("123456", True)
    assert best(after(last_turn(600), "666234")).report["expected"] is None


@cache
def plain_chance(lacking, count, scoring):
    """The chance of gathering so many points, by recursion on the rules with no table."""
    if lacking <= 0:
        return 1
    total = 0
    for faces, ways in throws(count):
        options = legal(faces, scoring).items()
        chances = (plain_chance(lacking - p, count - len(k) or 6, scoring) for k, p in options)
        total += ways * max(chances, default=0)
    return total / 6**count


legal = cache(keeps)


@pytest.mark.parametrize("scoring", CHANCES)
def test_last_turn_chances_against_plain_recursion(scoring):
    for row in range(1, 80 if IN_CI else 12):
        plain = [plain_chance(50 * row, count, scoring) for count in range(1, 7)]
        assert CHANCES[scoring].row(row) == pytest.approx(plain, rel=1e-12)


@pytest.mark.parametrize("scoring", CHANCES)
def test_best_play_is_the_same_for_any_gap_near_or_beyond_the_end_of_the_strategy_table(scoring):
    starts = [last_turn(behind, scoring=scoring) for behind in (30_000, 39_900, 900_000)]
    for faces in holds_of(6).hands[:: 1 if IN_CI else 20]:
        if keeps(faces, scoring):
            assert len({hint(after(start, "".join(map(str, faces)))) for start in starts}) == 1


def test_easy_play_banks_early_unless_it_must_go_on():
    assert easy(after(position(FARKLE), "152446")) == (False, *dice("15"))
    assert easy(after(position(FARKLE), "155346")) == (True, *dice("155"))
    assert not easy(after(position(FARKLE, opening="on"), "155346"))[0]
    assert not easy(after(last_turn(200), "155346"))[0]


def test_perfect_play_beats_easy_play():
    chance, players = random.Random(1), [easy, lambda match: best(match).choice]
    count = 100 if IN_CI else 15
    assert sum(winner(position(FARKLE), players, chance) for _ in range(count)) > count / 2


def test_the_strategy_tables_of_farkle_and_pig_are_under_300_kilobytes():
    tables = (*MEANS.values(), *CHANCES.values(), PIG_TABLE)
    assert sum(table.path.stat().st_size for table in tables) < 300_000
