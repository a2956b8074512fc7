"""Choosing the pin library and the chip, and saying what is wrong when that fails."""

import sys
from pathlib import Path

import pytest
from gpiozero import Device, PinUnknownPi, PWMOutputDevice

from hal.pi import chip
from hal.ports import HardwareError


@pytest.fixture(autouse=True)
def nothing_chosen(monkeypatch):
    monkeypatch.delenv("GPIOZERO_PIN_FACTORY", raising=False)
    monkeypatch.setattr(Device, "pin_factory", None)


@pytest.fixture
def chips(monkeypatch):
    """A Pi whose /dev/gpiochipN has the label, or raises the error, that the test puts at N."""

    def label(path):
        found = labels.get(int(path.removeprefix("/dev/gpiochip")), FileNotFoundError())
        if isinstance(found, OSError):
            raise found
        return found

    labels = {0: "pinctrl-bcm2711"}
    monkeypatch.setattr(chip, "get_pi_revision", lambda: 0xC03111)
    monkeypatch.setattr(chip, "_label", label)
    return labels


@pytest.fixture
def install_lgpio(monkeypatch, tmp_path, chips):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "lgpio")

    def install(source):
        (tmp_path / "lgpio.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)

    yield install
    sys.modules.pop("lgpio", None)


def refusal():
    with pytest.raises(HardwareError) as error:
        chip.open_gpio()
    assert "\n" not in str(error.value)
    return str(error.value)


@pytest.mark.parametrize("error", (PinUnknownPi, FileNotFoundError))
def test_a_machine_that_is_no_pi_is_pointed_to_the_simulator(monkeypatch, chips, error):
    def revision():
        raise error

    monkeypatch.setattr(chip, "get_pi_revision", revision)
    with chip.open_gpio().factory as factory:  # the header is proof enough
        assert factory.board_info.to_gpio("BOARD40") == "GPIO21"
    chips[0] = PermissionError()
    assert "not a Raspberry Pi" in refusal()
    assert "dicetable sim" in refusal()


@pytest.mark.parametrize("label", ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835"))
def test_the_header_is_found_by_its_label(chips, label):
    chips.update({0: "raspberrypi-exp-gpio", 4: PermissionError(), 15: label})
    assert chip.find_header_chip() == 15


def test_a_board_without_the_header_is_refused(chips):
    chips[0] = "some-other-board"
    assert "dicetable sim" in refusal()


def test_missing_permission_names_the_group(chips):
    chips[0] = PermissionError()
    assert "usermod -aG gpio" in refusal()


@pytest.mark.parametrize("source", ("", "import no_such_c_module"), ids=("empty", "missing"))
def test_a_useless_lgpio_is_named(install_lgpio, source):
    install_lgpio(source)
    assert "apt install python3-lgpio" in refusal()


def test_lgpio_failing_to_make_its_pipe_is_explained(install_lgpio):
    install_lgpio("open('.lgd-nfy-3', 'rb')")
    home = Path.cwd()
    assert "TMPDIR" in refusal()
    assert Path.cwd() == home


def test_mock_pins_can_sound_a_buzzer(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    with chip.open_gpio().factory as factory, PWMOutputDevice(18, pin_factory=factory) as pwm:
        pwm.value = 0.5
        assert Device.pin_factory.pin(18).state == 0.5


def test_an_unknown_pin_factory_is_named(monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mokc")
    assert "GPIOZERO_PIN_FACTORY=mokc" in refusal()
