"""The real firmware on real MicroPython, joined to real pyserial by a pty."""

import os
import signal
import subprocess
import sys
import time

import pytest
import serial

from hal.debounce import Debouncer
from hal.inbox import Inbox
from hal.ports import Button
from hal.usb.doctor import examine
from hal.usb.link import open_panel
from hal.usb.protocol import order, seal
from tests.hal.usb.rig import GIVE_UP, Cable, Changes, Pico, next_events, read_some
from tests.support.processes import wait_status

ROLL, MENU, HOLD3 = Button.ROLL, Button.MENU, Button.HOLD3
real = pytest.mark.usefixtures("micropython")


@pytest.fixture
def inbox():
    return Changes()


@pytest.fixture
def panel(inbox):
    with open_panel("auto", inbox) as panel:
        yield panel


@pytest.fixture
def pico(micropython, sockets, panel):
    pico = sockets.plug(Pico())
    assert panel.connected.wait(GIVE_UP)
    return pico


def edges(inbox):
    return [(edge.button, edge.down) for edge in next_events(inbox)]


def test_a_press_arrives_as_a_clean_edge(pico, inbox):
    for down in (True, False):
        before = time.monotonic()
        pico.set(HOLD3, down)
        [edge] = next_events(inbox)
        assert before <= edge.at <= time.monotonic()
        assert (edge.button, edge.down, edge.source, edge.clean) == (HOLD3, down, "usb", True)


@real
def test_a_button_that_stays_down_is_a_long_press(sockets):
    pico, inbox, debouncer, presses = sockets.plug(Pico()), Inbox(), Debouncer(), []
    debouncer.long_after = 0.05
    with open_panel(pico.path, inbox) as panel:
        assert panel.connected.wait(GIVE_UP)
        pico.set(HOLD3, True)
        while len(presses) < 2:
            presses += debouncer.feed(next_events(inbox), time.monotonic())
    assert [(press.button, press.long) for press in presses] == [(HOLD3, False), (HOLD3, True)]


@real
def test_lights_and_tones_follow_and_the_last_order_is_dark_and_silent(sockets, inbox):
    pico = sockets.plug(Pico())
    with open_panel(pico.path, inbox) as panel:
        panel.light(frozenset({ROLL, HOLD3}))
        pico.wait_until_showing("R--3---", 0)
        panel.tone(1047)
        pico.wait_until_showing("R--3---", 1047)
        pico.process.send_signal(signal.SIGSTOP)  # or its own time-out would darken it anyway
        wait_status(pico.process.pid, os.WUNTRACED)
    orders = b""
    while b" ------- 0 " not in orders:
        orders += read_some(pico.far)
    assert orders.splitlines()[-1].split()[2:4] == [b"-------", b"0"]


def test_an_unplug_releases_and_a_replug_restores_the_lights(sockets, pico, panel, inbox):
    panel.light(frozenset({ROLL}))
    pico.set(ROLL, True)
    assert edges(inbox) == [(ROLL, True)]
    sockets.unplug()
    assert edges(inbox) == [(ROLL, False)]
    panel.light(frozenset({HOLD3}))
    pico = sockets.plug(Pico(held={ROLL}), "ttyACM7")
    pico.wait_until_showing("---3---", 0)
    assert panel.connected.wait(GIVE_UP)
    pico.set(MENU, True)
    assert edges(inbox) == [(MENU, True)]  # and not ROLL, which was down already


def test_a_reset_releases_and_presses_nothing(pico, panel, inbox):
    panel.light(frozenset({ROLL}))
    pico.set(HOLD3, True)
    assert edges(inbox) == [(HOLD3, True)]
    pico.reset(held={ROLL})
    assert edges(inbox) == [(HOLD3, False)]
    pico.wait_until_showing("R------", 0)
    assert panel.connected.wait(GIVE_UP)
    pico.set(MENU, True)
    assert edges(inbox) == [(MENU, True)]


def test_a_panel_that_hangs_has_its_buttons_released_and_may_return(pico, panel, inbox):
    pico.set(ROLL, True)
    assert edges(inbox) == [(ROLL, True)]
    pico.process.send_signal(signal.SIGSTOP)
    assert edges(inbox) == [(ROLL, False)]
    pico.process.send_signal(signal.SIGCONT)
    assert panel.connected.wait(GIVE_UP)
    pico.set(MENU, True)
    assert edges(inbox) == [(MENU, True)]


def test_noise_in_both_directions_changes_nothing(pico, panel, inbox):
    noise = bytes(range(255, -1, -1)) + b"\r\x03dicetable-panel 1 00\n"
    os.write(pico.far, noise)
    os.write(pico.near, noise)
    panel.tone(440)
    pico.wait_until_showing("-------", 440)
    pico.set(MENU, True)
    assert edges(inbox) == [(MENU, True)]


@real
def test_enter_and_ctrl_c_end_the_firmware(sockets):
    pico = sockets.plug(Pico())
    with serial.Serial(pico.path) as port:
        port.write(b"\r\x03")
        assert pico.process.wait(GIVE_UP) == 0


@real
def test_the_firmware_darkens_the_panel_when_the_host_dies(sockets):
    pico = sockets.plug(Pico())
    with serial.Serial(pico.path) as port:
        port.write(order(1, frozenset({ROLL}), 440))
        pico.wait_until_showing("R------", 440)
    pico.wait_until_showing("-------", 0)


def test_start_up_and_an_empty_scan_import_no_pyserial(tmp_path):
    program = f"""
import sys
from hal.usb.link import open_panel
assert "hal.usb.search" not in sys.modules
from hal.usb import devices, search
devices.DEV, sys.platform = {str(tmp_path)!r}, "linux"
search.Search("auto").poll(0)
assert "serial" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)


@pytest.fixture
def brief_hearing(monkeypatch):
    monkeypatch.setattr("hal.usb.devices.LISTEN_FOR", 0.01)


def verdict(port):
    [finding] = examine(port)
    assert finding.ok or finding.fix
    return finding.ok, finding.text


def test_to_the_doctor_no_panel_is_a_fault_only_if_one_is_named(sockets):
    assert verdict("auto") == (True, "No USB panel is plugged in; the box needs none")
    path = f"{sockets.folder}/ttyACM0"
    assert verdict(path) == (False, f"There is no {path} for the USB panel")


def test_the_doctor_tells_another_pico_from_the_panel(sockets, brief_hearing):
    other = sockets.plug(Cable())
    ok, text = verdict("auto")
    assert ok and "is not a USB panel" in text
    assert verdict(other.path) == (False, f"No USB panel is heard on {other.path}")


@real
@pytest.mark.parametrize(
    ("held", "ok", "words"), [((), True, "speaks protocol 1"), ({HOLD3}, False, "HOLD 3 held down")]
)
def test_the_doctor_hears_the_panel(sockets, held, ok, words):
    sockets.plug(Pico(held))
    found_ok, text = verdict("auto")
    assert found_ok == ok and words in text


def test_the_doctor_names_another_version(sockets, monkeypatch):
    cable = sockets.plug(Cable())

    class Greeted(serial.Serial):
        def open(self):
            super().open()
            os.write(cable.far, seal(b"dicetable-panel 2") * 6)

    monkeypatch.setattr(serial, "Serial", Greeted)
    ok, text = verdict("auto")
    assert not ok and "speaks protocol 2, not 1" in text


def test_the_doctor_leaves_the_panel_to_a_running_game(pico, inbox):
    pico.set(ROLL, True)
    ok, text = verdict("auto")
    assert ok and "while dicetable runs" in text
    assert edges(inbox) == [(ROLL, True)]
