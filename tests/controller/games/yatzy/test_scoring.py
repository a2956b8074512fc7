"""What the boxes pay, the bonuses and the jokers."""

from itertools import product

import pytest

from controller.games.yatzy.scoring import AMERICAN, NORDIC, UPPER, Sheet, pays
from tests.controller.games.yatzy.sheets import dice, sheet


@pytest.mark.parametrize(
    ("box", "faces", "american", "nordic"),
    [
        ("ones", "11213", 3, 3),
        ("sixes", "12345", 0, 0),
        ("fives", "55555", 25, 25),
        ("pair", "33552", None, 10),
        ("pair", "33352", None, 6),
        ("pair", "12346", None, 0),
        ("two-pairs", "33552", None, 16),
        ("two-pairs", "33355", None, 16),
        ("two-pairs", "33335", None, 0),
        ("three-of-a-kind", "33356", 20, 9),
        ("three-of-a-kind", "33336", 18, 9),
        ("three-of-a-kind", "33556", 0, 0),
        ("four-of-a-kind", "22226", 14, 8),
        ("four-of-a-kind", "22222", 10, 8),
        ("four-of-a-kind", "22266", 0, 0),
        ("full-house", "22666", 25, 22),
        ("full-house", "66666", 0, 0),
        ("small-straight", "54321", 30, 15),
        ("small-straight", "23456", 30, 0),
        ("small-straight", "13456", 30, 0),
        ("small-straight", "12356", 0, 0),
        ("large-straight", "12345", 40, 0),
        ("large-straight", "65432", 40, 20),
        ("large-straight", "13456", 0, 0),
        ("chance", "12466", 19, 19),
        ("yatzy", "11111", 50, 50),
        ("yatzy", "11112", 0, 0),
    ],
)
def test_what_a_category_pays(box, faces, american, nordic):
    assert Sheet.blank(AMERICAN).offers(dice(faces)).get(box) == american
    assert Sheet.blank(NORDIC).offers(dice(faces)).get(box) == nordic


@pytest.mark.parametrize(
    ("card", "box", "ways"),
    [
        (AMERICAN, "three-of-a-kind", 1656),
        (AMERICAN, "full-house", 300),
        (AMERICAN, "small-straight", 1200),
        (AMERICAN, "large-straight", 240),
        (NORDIC, "two-pairs", 2100),
        (NORDIC, "large-straight", 120),
    ],
)
def test_how_many_throws_fit_a_category(card, box, ways):
    assert sum(pays(card, box, throw) > 0 for throw in product(range(1, 7), repeat=5)) == ways


@pytest.mark.parametrize(("card", "bonus"), [(AMERICAN, 35), (NORDIC, 50)])
def test_the_bonus_comes_with_the_sixty_third_point(card, bonus):
    before = sheet(card, sixes=30, fives=25, twos=4, chance=20)
    assert before.written("ones", dice("11123")).total == 82
    assert before.written("ones", dice("11113")).total == 83 + bonus


def test_a_joker_must_go_in_its_own_category():
    before = sheet(AMERICAN, yatzy=50)
    assert before.offers(dice("44444")) == {"fours": 20}
    assert before.written("fours", dice("44444")).total == 170


def test_then_in_any_lower_category_which_pays_in_full():
    assert sheet(AMERICAN, yatzy=50, fours=12, chance=9).offers(dice("44444")) == {
        "three-of-a-kind": 20,
        "four-of-a-kind": 20,
        "full-house": 25,
        "small-straight": 30,
        "large-straight": 40,
    }


def test_then_for_nothing_in_another_upper_category():
    lower = dict.fromkeys(AMERICAN.categories[len(UPPER) :], 0)
    before = sheet(AMERICAN, **lower | {"yatzy": 50}, threes=0, fours=0, fives=0, sixes=0)
    assert before.offers(dice("44444")) == {"ones": 0, "twos": 0}
    assert before.written("ones", dice("44444")).total == 150


def test_a_joker_after_a_zero_is_forced_too_but_earns_no_extra():
    before = sheet(AMERICAN, yatzy=0)
    assert before.offers(dice("44444")) == {"fours": 20}
    assert before.written("fours", dice("44444")).total == 20


def test_the_nordic_score_card_has_no_jokers():
    before = sheet(NORDIC, yatzy=50)
    assert len(before.offers(dice("44444"))) == 14
    assert before.written("large-straight", dice("44444")).total == 50


def test_the_most_that_the_open_upper_categories_could_add():
    assert sheet(AMERICAN).upper_to_come == 105
    assert sheet(AMERICAN, twos=0, sixes=18, chance=9).upper_to_come == 5 * (1 + 3 + 4 + 5)
