"""Steps in which a first start goes wrong."""

from contextlib import suppress
from unittest.mock import patch

from controller.cli import arguments
from controller.cli.commands import COMMANDS
from controller.errors import UsageError
from tests.systemd.pi.rig import edit_settings


def refusal_of(sd_card, folder):
    """The picture that `dicetable run` would leave, given the drive's settings."""
    (settings := folder / "settings.txt").write_bytes(sd_card.read(settings.name))
    with patch("hal.pi.box.leave_picture") as leave, suppress(UsageError):
        COMMANDS["run"](arguments.parse(["run", "--config", str(settings)]))
    return leave.call_args.args[1]


def a_wrong_setting_is_named_on_the_display_and_the_drive(pi):
    sd_card = pi.new_sd_card("wrong")
    edit_settings(sd_card, "#rotate = 0", "rotate = 45")
    pi.plug_in(sd_card)
    report = pi.report()
    assert "settings.txt" in report and "rotate" in report, report
    pi.keep("wrong-setting")
    assert pi.picture().tobytes() == refusal_of(sd_card, pi.folder).tobytes()
    return next(line for line in report.splitlines() if "rotate" in line)


def a_dark_display_is_explained_on_the_drive(pi):
    pi.plug_in(pi.new_sd_card("dark"), screen=False)
    report = pi.report()
    pi.assert_green_led_blinks()
    assert "Raspberry Pi Zero 2 W" in report and "I2C runs at 400 kHz" in report, report
    (fault,) = [line for line in report.splitlines() if line.startswith("FAULT")]
    assert "0x3C" in fault and "D2" in report
    return fault
