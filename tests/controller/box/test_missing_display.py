"""What the lights do while the display does not answer."""

import pytest

from controller.screens.self_test import SelfTest
from hal.ports import HOLDS, NEVER, Button
from tests.support.playing import Box


def without_a_display(**options):
    box = Box(**options)
    box.mock.visible, box.mock.check_every = False, 1.0
    return box.do("wait 1.25")


def lights_each_half_second(box):
    return [set(box.do("wait 0.5").mock.lit) for _ in range(4)]


@pytest.mark.parametrize("sleep_after", [0, 5])
def test_roll_blinks_for_as_long_as_the_display_is_missing(sleep_after):
    box = without_a_display(sleep_after=sleep_after).do("wait 60")
    assert lights_each_half_second(box) == [{Button.ROLL}, set()] * 2


def test_the_blinking_ends_when_the_display_answers():
    box = without_a_display()
    box.mock.visible = True
    assert lights_each_half_second(box) == [{Button.ROLL}] * 4
    assert box.loop.outputs.blink_at == NEVER


@pytest.mark.parametrize("button", [Button.ROLL, *HOLDS])
def test_in_the_self_test_each_button_lights_its_own_lamp(button):
    box = without_a_display()
    box.context.open(SelfTest(box.context))
    box.do("wait 3").mock.edge(button, down=True)
    assert box.do("wait 0.05").mock.lit == {button}
    assert lights_each_half_second(box) == [{button}] * 4
    box.mock.edge(button, down=False)
    assert lights_each_half_second(box) == [{Button.ROLL}, set()] * 2
