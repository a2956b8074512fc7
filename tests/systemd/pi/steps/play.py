"""Steps that play, on each board and each model of Pi."""

from controller.rules import referee
from hal.ports import Button
from tests.systemd.pi.models import MODELS
from tests.systemd.pi.rig import begin, play_to_the_end


def it_plays_aces_and_poker_like_the_mock_box(pi):
    box = pi.start_playing(pi.new_sd_card("played"))
    pi.keep("home")
    pi.assert_green_led_blinks()
    said = []
    for game in ("aces", "poker"):
        before = box.compared
        throws = play_to_the_end(box, game)
        pi.keep(f"{game}-won")
        said.append(f"{game}: {throws} throws; {box.compared - before} pictures and lights equal")
        box.roll()
    assert "doctor.txt" not in pi.sd_card.files(), "a good start was reported as a fault"
    return "\n".join(said)


def play_by_joystick(pi, board):
    box = pi.start_playing(pi.new_sd_card(board, board), board)
    begin(box, "poker", next_game=Button.DOWN)
    while referee.choice(box.play.match) is None:
        box.roll()
    box.tap(Button.PUSH, Button.RIGHT, Button.RIGHT, Button.PUSH, Button.LEFT)
    assert sum(referee.choice(box.play.match)) == 2
    box.roll().compare()
    pi.keep(board)
    box.tap(Button.MENU, Button.DOWN, Button.UP, Button.MENU).compare()
    return f"{box.compared} pictures equal"


def the_drive_makes_it_an_adafruit_bonnet(pi):
    return play_by_joystick(pi, "adafruit-bonnet")


def the_drive_makes_it_a_waveshare_hat_on_spi(pi):
    return play_by_joystick(pi, "waveshare-1.3")


def throws_on_both_buses(name):
    """Make a step in which one model of Pi boots to a first throw, on I2C and then on SPI."""

    def step(pi):
        said = []
        for board in ("classic", "waveshare-1.3"):
            box = pi.start_playing(
                pi.new_sd_card(f"{name}-{board}", board), board, model=MODELS[name]
            )
            box.roll(2).compare()
            assert box.play.match.throws == 1
            pi.assert_green_led_blinks()
            said.append(f"{pi.wiring.display.bus}: a picture after {pi.first_picture_at:.1f} s")
        return "; ".join(said)

    step.__name__ = f"the_{name}_blinks_and_throws_on_both_buses"
    return step
