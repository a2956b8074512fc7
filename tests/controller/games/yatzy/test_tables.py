"""The shipped tables, and exact play from them."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, product

import pytest

from controller.errors import StrategyTableError
from controller.games.yatzy import tables
from controller.games.yatzy.outlook import POINT, Outlook
from controller.games.yatzy.scoring import AMERICAN, NORDIC, SCORE_CARDS, Sheet, pays
from controller.solver.holds import holds_of
from tests.conftest import IN_CI
from tests.controller.games.yatzy.sheets import dice, sheet, some_sheet

ROUNDING = 1 / tables.STEPS  # half a step in an entry, and half a step in those that follow it
each_card = pytest.mark.parametrize("card", SCORE_CARDS.values(), ids=SCORE_CARDS)


@each_card
def test_every_row_passes_its_checksum(card):
    with tables.opened(card) as table:
        assert all(table.to_come(row, 0) >= 0 for row in range(tables.row_count(card)))


def test_the_strategy_tables_are_under_five_megabytes():
    assert sum(path.stat().st_size for path in tables.FOLDER.iterdir()) < 5_000_000


@pytest.mark.parametrize(("card", "published"), [(AMERICAN, 254.5877), (NORDIC, 248.44)])
def test_the_published_mean(card, published):
    with tables.opened(card) as table:
        outlook = Outlook(Sheet.blank(card), table)
        assert outlook.before_throwing / POINT == pytest.approx(published, abs=ROUNDING / 2)


@each_card
def test_the_stored_payments_are_those_of_the_rules(card):
    with tables.opened(card) as table:
        for box in card.categories:
            assert [*table.payments(box)] == [pays(card, box, hand) for hand in holds_of(5).hands]


@each_card
def test_sampled_entries_follow_from_their_successors(card):
    chance = random.Random(1)
    with tables.opened(card) as table:
        for number in range(600 if IN_CI else 45):
            outlook = Outlook(some_sheet(card, chance, number % len(card.categories)), table)
            worths = (
                ways * outlook.hold(outlook.best_hold(hand, 2), 2)
                for hand, ways in falls(5).items()
            )
            assert abs(sum(worths) / 6**5 - outlook.before_throwing) / POINT <= ROUNDING


@cache
def falls(count):
    return Counter(tuple(sorted(throw)) for throw in product(range(1, 7), repeat=count))


def subsets(hand):
    return {hold for size in range(6) for hold in combinations(hand, size)}


@cache
def plain_total(written):
    """The mean final total by plain recursion on the rules, with no table."""
    return plain_hold(written, (), 3) if written.open else written.total


@cache
def plain_hold(written, hold, left):
    thrown = falls(5 - len(hold)).items()
    worths = (
        ways * plain_hand(written, tuple(sorted(hold + new)), left - 1) for new, ways in thrown
    )
    return sum(worths) / 6 ** (5 - len(hold))


@cache
def plain_hand(written, hand, left):
    if left:
        return max(plain_hold(written, hold, left) for hold in subsets(hand))
    return max(plain_total(written.written(box, hand)) for box in written.offers(hand))


def ending(card, *open_categories, **points):
    return sheet(card, **{box: 0 for box in card.categories if box not in open_categories} | points)


@pytest.mark.parametrize(
    "written",
    [
        ending(AMERICAN, "fours", "large-straight", sixes=24, fives=20, threes=9, yatzy=50),
        ending(AMERICAN, "yatzy", "full-house"),
        ending(AMERICAN, "ones", "twos", sixes=30, fives=25, yatzy=0),
        ending(NORDIC, "sixes", "two-pairs", fives=20, fours=16, threes=9),
    ],
)
def test_an_ending_against_plain_recursion(written):
    with tables.opened(written.score_card) as table:
        outlook = Outlook(written, table)
        for hand, left in product(falls(5), (1, 2)):
            best, true = outlook.best_hold(hand, left), plain_hand(written, hand, left)
            assert outlook.hold(best, left) / POINT == pytest.approx(true, abs=ROUNDING / 2)
            assert plain_hold(written, best, left) == pytest.approx(true, abs=ROUNDING)


@pytest.fixture
def copy(tmp_path, monkeypatch):
    data = tables.path(AMERICAN).read_bytes()
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    tables.path(AMERICAN).write_bytes(data)
    return tables.path(AMERICAN)


def first_hold():
    with tables.opened(AMERICAN) as table:
        return Outlook(Sheet.blank(AMERICAN), table).best_hold(dice("66612"), 2)


def flip(path, at):
    data = bytearray(path.read_bytes())
    data[at] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:100_000]),
        lambda path: path.write_bytes(bytes(path.stat().st_size)),
        lambda path: path.write_bytes(path.read_bytes()[: 13 * 256] + path.read_bytes()[3422:]),
        lambda path: flip(path, 100),
        lambda path: flip(path, 13 * 256 + 94 + 3),
    ],
    ids=["missing", "empty", "cut short", "zeroed", "shifted a row", "a payment", "an entry"],
)
def test_a_spoilt_strategy_table_is_noticed(copy, spoil):
    assert first_hold() == (6, 6, 6)
    spoil(copy)
    with pytest.raises(StrategyTableError, match="missing or damaged"):
        first_hold()
