"""Doubled and slow presses, taking back, the speeds, and hurrying the box."""

import pytest

from controller.catalog import GAMES
from controller.play import tunes
from controller.play.options import SPEED
from tests.conftest import long_except
from tests.support.playing import Box, started, tap

STAND = "roll; long hold 1; roll"
every_speed = pytest.mark.parametrize("speed", SPEED.choices)


def twice(gap):
    return f"{tap('roll')}; wait {gap - 0.06}; {tap('roll')}; wait 3"


@pytest.mark.parametrize(("gap", "thrown"), [(0.15, 0), (0.29, 0), (0.31, 1)])
def test_a_doubled_stand_does_not_throw_for_the_next_player(gap, thrown):
    box = started("poker", 2, "12345 66666").do("roll; long hold 1")
    assert box.do(twice(gap))["turn", "throws"] == (2, 3 + thrown)


def test_a_doubled_roll_places_one_bet_starts_one_match_and_only_closes_the_menu():
    assert started("under-over", 3).do(twice(0.15))["turn"] == 2
    assert Box().do(twice(0.15))["screen", "throws"] == ("play", 0)
    assert Box("aces").do("menu").do(twice(0.15))["screen", "throws"] == ("play", 0)


def test_an_ignored_roll_does_not_lengthen_the_guard():
    box = started("under-over", 4).do(f"{tap('roll')}; wait 0.14", 3)
    assert box["turn"] == 3


def test_menus_and_hold_are_never_guarded():
    box = Box().do("menu").pick("HOW TO PLAY").do(tap("roll"), 2)
    assert box.loop.screen.page == 2
    box = started("under-over", 2).do(f"{tap('roll')}; {tap('hold 3')}")
    assert box["bets"][1]["on"] == "over"


@pytest.mark.parametrize(
    ("holds", "restored"),
    [
        ("hold 2 3; long hold 1", [2, 3]),
        ("hold 2 3; long hold 2", [2, 3]),
        ("long hold 4", []),
        ("hold 1 2 3 4 5", [1, 2, 3, 4]),
        ("hold 1 2 3 4; long hold 5", [1, 2, 3, 4]),
    ],
)
def test_a_stand_taken_back_restores_the_holds_from_before_the_hold_all(holds, restored):
    box = started("poker", 2, "12345").do(f"roll; {holds}; roll; take back")
    assert box["screen", "turn", "rolls_left"] == ("play", 1, 2)
    assert box["held"] == [die in restored for die in range(1, 6)]


def test_a_stand_taken_back_keeps_what_was_kept_and_forgets_the_pace_that_it_set():
    box = started("midnight", 2, "146623 6655").do("roll; hold 1 2; roll; long hold 1; roll")
    assert box.do("take back")["held"] == [True] * 2 + [False] * 4
    box = started("poker", 2, "12345 12345 12345", pace="on").do(f"{STAND}; take back; roll; roll")
    assert box["turn", "rolls_left"] == (2, 3)


def test_take_back_is_just_below_go_on_and_works_once():
    box = started("under-over", 3).do("hold 3 5; roll; hold 2; roll; menu; hold 2; roll")
    assert box["screen", "turn"] == ("play", 2)
    assert box["bets"] == [{"on": "over", "stake": 2}, {"on": "seven", "stake": 1}, None]
    before = box.state
    assert box.do("take back").state == before


def test_the_computers_bet_is_no_choice_to_take_back_but_goes_with_the_persons():
    box = started("under-over", "pc").do("hold 2; roll; take back")
    assert box["turn", "bets"] == (1, [{"on": "seven", "stake": 1}, None])


@pytest.mark.parametrize(
    "lines", ["roll", f"{STAND}; roll", f"{STAND}; {STAND}", "roll; roll; roll"]
)
def test_a_throw_or_a_decided_round_is_never_taken_back(lines):
    box = started("poker", 2, "12345 66666 11111").do(lines)
    before = box.state
    assert box.do("take back").state == before
    assert "TAKE BACK" not in box.do("menu").labels()


def test_pulling_the_plug_neither_gains_nor_loses_a_take_back(tmp_path):
    started("poker", 2, "12345", folder=tmp_path).do(STAND).store.close()
    box = Box(dice="66666", folder=tmp_path).do("take back")
    assert box["turn"] == 1
    box.do("long hold 1; roll; roll").store.close()
    assert Box(folder=tmp_path).do("take back")["turn", "throws"] == (2, 4)


def test_take_back_finds_its_way_from_sleep_and_from_another_menu():
    box = started("poker", 2, "12345", sleep_after=5).do(f"{STAND}; menu").pick("HOW TO PLAY")
    assert box.do("wait 9; take back")["screen", "turn"] == ("play", 1)


@pytest.mark.parametrize("holds", ["long hold 1", "hold 1 2 3 4 5"])
def test_holding_every_die_sounds_a_warning_once(holds):
    box, tones = started("poker", 2, "12345").roll(), []
    box.mock.tone = lambda hertz, volume: tones.append(hertz)
    box.do(holds)
    assert tones == [hertz for hertz, _ in tunes.WARNING] + [0]


@every_speed
def test_a_slow_hold_holds_one_die_at_the_relaxed_speed_and_long_is_always_enough(speed):
    box = started("poker", 2, "12345", preferences={"speed": speed}).roll()
    box.do("down hold 1; wait 1.5; up hold 1; wait 0.1")
    assert sum(box["held"]) == (1 if speed == "relaxed" else 5)
    assert all(box.do("long hold 2")["held"])


@pytest.mark.parametrize(("speed", "seconds"), [("normal", 2), ("relaxed", 4)])
def test_whoever_sits_before_the_computer_has_time_to_read_their_throw(speed, seconds):
    box = started("aces", "pc", "23 45", preferences={"speed": speed}).do("down roll; wait 0.5")
    assert box.do(f"wait {seconds}")["throws"] == 3
    assert box.do("wait 2")["throws"] == 4


@pytest.mark.parametrize("name", long_except(GAMES, "aces", "poker"))
def test_quick_at_least_halves_the_waiting_in_a_match(name):
    game = GAMES[name]

    def seconds(speed):
        box = Box(game.name, "ee", preferences={"speed": speed})
        while box["throws"] < 12 and not box["winner"]:
            box.do("wait 0.05" if box.play.computer_is_to_act or box.play.tumbling else "roll")
        return box.mock.time

    assert seconds("quick") <= seconds("normal") / 2


def test_speed_is_chosen_in_the_menu_and_remembered(tmp_path):
    box = Box(folder=tmp_path).do("menu").pick("OPTIONS").pick("SPEED").do("wait 2")
    box.store.close()
    assert Box(folder=tmp_path).context.preferences.speed == "quick"


def computers_turn():
    box = started("poker", "pcp", "66662 42464 35 16 12345")
    return box.do(f"roll; long hold 1; {tap('roll')}; wait 0.3")


def seconds_until_seat_3(box, between):
    start = box.mock.time
    while box.play.computer_is_to_act or box.play.tumbling:
        box.do(between)
    return box.mock.time - start


def test_roll_hurries_the_computer_without_changing_its_play():
    patient, hasty = computers_turn(), computers_turn().do(tap("roll"))
    assert seconds_until_seat_3(hasty, "wait 0.05") < seconds_until_seat_3(patient, "wait 0.05") / 4
    assert hasty.state == patient.state


@pytest.mark.parametrize("gap", [0.05, 0.26, 0.4, 0.6])
def test_hurrying_never_throws_for_the_next_person(gap):
    box, press = computers_turn(), f"{tap('roll')}; wait {gap}"
    seconds_until_seat_3(box, f"{tap('roll')}; wait 0.02")
    box.do(f"wait {gap}").do(press)  # one more, on its way as the turn passed
    assert box["turn", "rolls_left"] == (3, 3)
    assert box.roll()["rolls_left"] == 2


def test_the_next_turn_of_the_computer_is_not_hurried():
    box = started("aces", "pc", "23" * 4).do(f"{tap('roll')}; wait 0.6; {tap('roll')}; wait 2")
    assert box["throws"] == 4
    assert box.do(f"{tap('roll')}; wait 2")["throws"] == 5
