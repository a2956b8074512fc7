"""What dice score, and how the buttons reach each keep."""

from itertools import combinations

import pytest

from controller.games.farkle.buttons import ALL, FACE_SLOTS, after_press, presses_for
from controller.games.farkle.scoring import all_that_score, keeps, points_for
from controller.games.farkle.strategy import chance_of_farkle
from controller.solver.holds import holds_of
from tests.conftest import IN_CI
from tests.support.banking import dice

each_scoring = pytest.mark.parametrize("scoring", ["full", "simple"])
THROWS = holds_of(6).all[1 :: 1 if IN_CI else 5]


@pytest.mark.parametrize(
    ("faces", "full", "simple"),
    [
        ("1", 100, 100),
        ("155", 200, 200),
        ("111", 300, 1000),
        ("222", 200, 200),
        ("15666", 750, 750),
        ("1111", 1000, 1100),
        ("5555", 1000, 550),
        ("4444", 1000, 0),
        ("33333", 2000, 0),
        ("133333", 2100, 0),
        ("666666", 3000, 1200),
        ("111111", 3000, 2000),
        ("123456", 1500, 0),
        ("223344", 1500, 0),
        ("112222", 1500, 0),
        ("111155", 1500, 1200),
        ("222333", 2500, 500),
        ("12", 0, 0),
        ("2233", 0, 0),
        ("12345", 0, 0),
        ("", 0, 0),
    ],
)
def test_points(faces, full, simple):
    assert (points_for(dice(faces), "full"), points_for(dice(faces), "simple")) == (full, simple)


@pytest.mark.parametrize(("scoring", "with_six"), [("full", 1080), ("simple", 1440)])
def test_the_chance_that_nothing_scores(scoring, with_six):
    for count, known in enumerate((4, 16, 60, 204, 600, with_six), 1):
        holds = holds_of(count)
        throws = zip(holds.hands, holds.first_throw(6**count), strict=True)
        assert sum(ways for faces, ways in throws if not keeps(faces, scoring)) == known
        assert chance_of_farkle(count, scoring) == known / 6**count


@each_scoring
def test_all_that_score_is_the_keep_that_pays_most(scoring):
    for thrown in THROWS:
        most = max(keeps(thrown, scoring).values(), default=0)
        assert points_for(all_that_score(thrown, scoring), scoring) == most


@each_scoring
def test_the_buttons_reach_every_legal_keep_and_no_other(scoring):
    for thrown in THROWS:
        subsets = {keep for n in range(7) for keep in combinations(sorted(thrown), n)}
        legal = {keep for keep in subsets if points_for(keep, scoring)}
        reached, queue = {()}, [()]
        for keep in queue:
            new = {
                after_press(thrown, keep, slot, scoring) for slot in (ALL, *FACE_SLOTS)
            } - reached
            reached |= new
            queue += new
        assert reached == legal | {()}


def test_a_button_steps_through_its_dice_and_then_lets_them_go():
    keep, steps = (), []
    for _ in range(3):
        keep = after_press(dice("414454"), keep, 2, "full")
        steps.append(keep)
    assert steps == [dice("444"), dice("4444"), ()]


def test_the_fewest_presses():
    assert presses_for(dice("155234"), (), dice("155"), "full") == [ALL]
    assert presses_for(dice("155234"), (), dice("15"), "full") == [1, 2]
    assert presses_for(dice("112233"), dice("112233"), dice("1"), "full") == [0, 1]
