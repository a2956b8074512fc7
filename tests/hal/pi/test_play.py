"""The whole product, from switches to decoded pixels. on_chip.py repeats some through lgpio."""

from itertools import product

import pytest

from controller.catalog import GAMES
from hal.pi.boards import BOARDS
from hal.ports import Button
from tests.conftest import IN_CI
from tests.hal.pi.playing import playing_on
from tests.hal.pi.rig import Rig
from tests.support.playing import shortest

HATS = [board for board, wiring in BOARDS.items() if Button.PUSH in wiring.buttons]
# The short run still plays on every board.
SOME_MATCHES = [("classic", "poker"), *zip(HATS, ("midnight", "farkle"), strict=True)]
MATCHES = list(product(BOARDS, GAMES)) if IN_CI else SOME_MATCHES


def play_a_whole_match(board, game):
    def compare():
        assert rig.shows(box.frame)
        pictures.add(box.frame.pages())

    rig, pictures = Rig(board), set()
    with playing_on(rig) as box:
        box.after_frame = compare
        if not IN_CI:
            box.display.frame_every = 1
            box.context.preferences.change(rules={game: shortest(GAMES[game])})
        box.start(game)
        match = box.play_to_the_end()
        assert match.game.name == game
        assert match.winner is not None
        assert box.loop.screen.name == "winner"
        assert len(pictures) > match.throws
    assert rig.oled.dark


@pytest.mark.parametrize(("board", "game"), MATCHES)
def test_a_whole_match_shows_every_frame_exactly(board, game):
    play_a_whole_match(board, game)


@pytest.fixture
def box():
    """Poker Dice, after the first throw."""
    with playing_on(Rig(), sleep_after=60) as box:
        box.start_poker()
        yield box


def test_roll_and_the_held_dice_are_lit(box):
    box.hold(1)
    box.hold(3)
    assert box.rig.lit() == {Button.ROLL, Button.HOLD2, Button.HOLD4}


def test_a_pulled_display_stops_the_throws_and_is_back_within_two_seconds(box):
    rig, match = box.rig, box.context.play.match
    rig.wire.plugged = False
    box.tap(Button.ROLL)
    box.pass_time(10.3)
    assert box.context.play.match == match
    rig.wire.plug_in()
    box.pass_time(2)
    assert rig.shows(box.frame)
    box.tap(Button.ROLL)
    assert box.context.play.match.throws == match.throws + 1


def test_a_display_pulled_during_the_tumble_comes_back_with_the_dice(box):
    box.rig.wire.bytes_until_pulled = 700
    box.tap(Button.ROLL)
    assert not box.display.visible
    box.rig.wire.plug_in()
    box.pass_time(2)
    assert box.rig.shows(box.frame)


def test_the_pause_menu_and_waking_mend_a_glitch(box):
    rig = box.rig
    rig.oled.power_up()
    box.tap(Button.MENU)
    assert rig.shows(box.frame)
    box.pass_time(61)
    assert rig.oled.dark
    rig.oled.power_up()
    box.tap(Button.HOLD1)
    assert rig.shows(box.frame)


def test_roll_relights_a_display_that_cannot_tell_of_its_reset_and_idling_never_redraws_it():
    rig = Rig()
    rig.wire.status = None
    with playing_on(rig) as box:
        box.start("aces")
        before = rig.wire.bytes_sent
        box.pass_time(10)
        assert rig.wire.bytes_sent - before <= 10 * 3
        rig.oled.power_up()
        box.tap(Button.ROLL)
        assert rig.shows(box.frame)


def test_while_idle_the_bus_carries_one_small_check_a_second(box):
    before = box.rig.wire.bytes_sent
    box.pass_time(30)
    assert box.rig.wire.bytes_sent - before <= 30 * 4
