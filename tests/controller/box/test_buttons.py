import random

import pytest

from controller.catalog import GAMES
from hal.ports import HOLDS, Button
from tests.conftest import IN_CI, long_except
from tests.support.playing import Box, shortest, started

TAP = "down {0}; wait 0.03; up {0}; wait 0.03"


def test_roll_on_the_home_screen_starts_a_match():
    box = Box().do("hold 5 4 4 2 3")
    assert box["screen", "game", "players"] == ("home", "poker", 3)
    assert box.roll()["screen", "throws", "turn"] == ("play", 0, 1)
    assert box.play.match.rules["match"] == "first-to-5"


def test_leafing_past_a_smaller_game_forgets_no_players():
    assert Box().do("hold 4", 20).do("hold 5")["players"] == 6
    assert Box().do("hold 4", 20).do("hold 5 1")["players"] == 12


def test_roll_held_down_throws_once():
    assert Box("aces").do("down roll; wait 30")["throws"] == 1


def test_roll_and_hold_are_dropped_while_the_dice_tumble():
    box = started("poker", 2, "12345").do(TAP.format("roll"), 4)
    box.do("down hold 1; wait 3")  # nor does it grow into a long press
    assert box["throws", "held"] == (3, [False] * 5)


def test_a_press_made_during_a_slow_write_is_judged_by_when_it_was_made():
    box = Box("aces").do("down roll; wait 0.03; up roll; wait 0.1")
    box.mock.edge(Button.ROLL, down=True)
    box.mock.time += 2
    assert box.do("wait 1")["throws"] == 1


def test_the_next_throw_need_not_wait_for_counters_to_land():
    box = started("aces", 3, "16 22").do(TAP.format("roll") + "; wait 0.5").roll()
    assert box["throws"] == 5


def test_an_eager_roll_cannot_skip_a_verdict_before_it_is_shown():
    box = started("aces", 2, "11 22 22 22").roll(3).do(TAP.format("roll") + "; wait 0.6").roll()
    assert box["screen"] == "verdict"


def test_a_stuck_hold_button_blocks_no_other():
    box = started("poker", 2, "12345").do("down hold 3; wait 1; roll; hold 1")
    assert box["held"] == [True, False, False, False, False]


def test_the_pause_menu_leaves_the_match_untouched():
    box = started("poker", 2, "12345").do("roll; hold 2")
    before, picture = box.state, box.picture()
    assert box.do("menu; hold 2 1 4 5; long hold 4")["screen"] == "menu"
    assert (box.roll().state, box.picture()) == (before, picture)


def test_quitting_asks_first():
    box = Box("aces").do("menu").pick("QUIT MATCH").roll()
    assert box.do("menu")["screen"] == "play"
    assert box.do("menu").pick("QUIT MATCH").pick("YES")["screen"] == "home"


def test_a_run_of_rolls_stops_at_the_winner_and_one_hold_is_a_rematch():
    box = Box("poker", 3, pace="on").play_out().roll(5)
    assert box["screen"] == "winner"
    assert box.do("hold 1")["screen", "players", "throws", "winner"] == ("play", 3, 0, None)
    assert box.play.match.rules["pace"] == "on"
    assert box.play_out().roll().do("hold 5")["screen"] == "home"


def test_a_joystick_moves_a_cursor_over_the_hold_buttons():
    box = started("poker", 2, "12345", joystick=True).roll()
    before = box.picture()
    assert box.tap(Button.RIGHT).picture() != before
    box.tap(Button.PUSH, Button.LEFT, Button.LEFT, Button.PUSH)
    assert box["held"] == [False, True, False, False, True]


def test_a_push_chooses_the_marked_line_of_a_menu_and_the_cursor_waits_on_its_die():
    box = started("poker", 2, "12345", joystick=True).roll().tap(Button.RIGHT)
    assert box.do("menu").tap(Button.PUSH)["screen"] == "play"
    assert box.tap(Button.PUSH)["held"] == [False, True, False, False, False]
    box.do("menu").tap(Button.UP, Button.PUSH, Button.RIGHT, Button.PUSH)  # QUIT MATCH, YES
    assert box["screen"] == "home"


def test_a_joystick_without_up_and_down_can_work_a_menu():
    box = started("poker", 2, joystick=True).do("menu")
    box.tap(Button.RIGHT, Button.PUSH).roll().tap(Button.RIGHT).roll()  # ▲ to QUIT MATCH, YES
    assert box["screen"] == "home"


def test_up_keeps_midnights_sixth_die_and_down_lets_it_go():
    box = started("midnight", 2, "123456" + "12345", joystick=True).tap(Button.UP).roll()
    assert box.tap(Button.UP, Button.UP)["held"] == [False] * 5 + [True]
    assert box.tap(Button.DOWN)["held"] == [False] * 6
    assert box.tap(Button.UP).roll().tap(Button.DOWN)["held"] == [False] * 5 + [True]


def test_a_long_push_keeps_midnights_sixth_die():
    box = started("midnight", 2, "123456", joystick=True).roll().tap(Button.LEFT)
    box.mock.edge(Button.PUSH, down=True)
    assert box.do("wait 1")["held"] == [False] * 5 + [True]


@pytest.mark.parametrize("seed", long_except(range(8), 0, 1))
@pytest.mark.parametrize("name", long_except(GAMES, "poker"))
def test_mashing_never_crashes_throws_twice_or_leaves_no_way_on(name, seed, tidy_drawing):
    game = GAMES[name]
    chance = random.Random(f"{game.name}{seed}")
    joystick = seed % 2 == 1
    stick = [Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN, Button.PUSH, Button.PUSH]
    buttons = [Button.ROLL] * 4 + [Button.MENU, *(stick if joystick else HOLDS)]
    players = chance.choice([game.players[0], game.players[-1]])
    names = ("Wilhelmina-Maximiliane", "Ёж", "太郎")
    box = Box(
        game.name,
        players,
        seed=seed,
        names=names,
        sleep_after=20,
        joystick=joystick,
        **shortest(game),
    )
    for _ in range(1000 if IN_CI else 250):
        before = box.play.match
        pressed = set(buttons if chance.random() < 0.03 else [chance.choice(buttons)])
        for button in sorted(pressed):
            box.mock.edge(button, down=True)
        box.do(f"wait {chance.choice([0.0005, 0.03, 0.03, 0.03, 0.7])}")
        after = box.play.match
        if before and after and all(seat.player == "person" for seat in after.seats):
            computer_played = any(seat.presence == "leaving" for seat in before.seats + after.seats)
            assert computer_played or after.throws - before.throws <= (Button.ROLL in pressed)
        for button in sorted(pressed):
            box.mock.edge(button, down=False)
        box.do(f"wait {chance.choice([0.02, 0.2, 0.6, 1.5, 1.5, 1.5, 1.5, 30])}")
    box.do("wait 7; menu")
    while box.context.menus:
        box.do("menu")
    if box["screen"] == "home":
        if box["game"] == "dice":  # which has no match to finish
            box.tap(Button.DOWN)
        box.roll()
    assert box.play_out()["winner"]
