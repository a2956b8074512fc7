"""The unit file, the notify socket and power-off. The installer runs only in tests/systemd/boot."""

import os
import re
import socket
import sys
import tomllib
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from controller import settings
from hal import systemd
from hal.pi.boards import BOARDS
from hal.ports import NEVER, HardwareError
from tests.support.paths import ROOT
from tests.support.processes import running
from tests.systemd.tools import assert_has_every_setting, tool, with_every_line_on

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")


UNIT = ROOT / "systemd/dicetable.service"
CONSOLE_UNIT = ROOT / "systemd/dicetable-console.service"
INSTALLER = ROOT / "systemd/install.sh"
SETTINGS = ROOT / "systemd/config.toml"
THE_SERVICE = "0::/system.slice/dicetable.service\n"
ON_A_MODEL_PANEL = """
from controller.cli import main
from tests.hal.pi.oled_model import OledModel
from tests.hal.pi.wire import Wire

with Wire(OledModel(), pin_level=None).installed():
    raise SystemExit(main())
"""


def unit_says(key):
    return " ".join(re.findall(rf"^{key}=(.*)", UNIT.read_text(), re.MULTILINE)).split()


def verify(text, folder):
    """Run systemd-analyze on a unit, with /bin/true for the program that is not installed."""
    unit = folder / UNIT.name
    unit.write_text(text.replace(unit_says("ExecStart")[0], "/bin/true"))
    return tool("systemd-analyze", "verify", "--recursive-errors=no", unit)


def test_systemd_accepts_the_unit(tmp_path):
    verdict = verify(UNIT.read_text(), tmp_path)
    assert verdict.returncode == 0, verdict.stderr


def test_systemd_would_notice_a_misspelt_key(tmp_path):
    assert verify(UNIT.read_text().replace("WatchdogSec", "WatchDogSec"), tmp_path).returncode


def test_the_exposure_is_at_most_2_5():
    verdict = tool("systemd-analyze", "security", "--offline=true", "--threshold=25", UNIT)
    assert verdict.returncode == 0, verdict.stdout + verdict.stderr


def test_the_unit_waits_for_its_drivers_and_never_for_a_network():
    assert unit_says("Wants") == [*unit_says("After"), CONSOLE_UNIT.name]
    assert all(name.startswith("modprobe@") for name in unit_says("After"))


def test_the_unit_allows_the_header_usb_serial_sound_and_the_framebuffer_and_no_other_device():
    """The majors are those of the kernel's Documentation/admin-guide/devices.txt."""
    fb, i2c, alsa, spi, tty_acm, tty_usb = 29, 89, 116, 153, 166, 188
    allowed = {f"char-{major}" for major in ("gpiochip", fb, i2c, alsa, spi, tty_acm, tty_usb)}
    assert unit_says("DevicePolicy") == ["closed"]
    assert set(unit_says("DeviceAllow")) == allowed | {"rw"}


def test_a_slow_answer_to_switch_off_cannot_starve_the_watchdog(monkeypatch):
    (limit,) = map(int, unit_says("WatchdogSec"))
    monkeypatch.setenv("NOTIFY_SOCKET", "/nonexistent")
    monkeypatch.setenv("WATCHDOG_USEC", f"{limit}000000")
    monkeypatch.delenv("WATCHDOG_PID", raising=False)
    assert systemd.watchdog().feed_every + systemd.ANSWER_WITHIN < limit


@pytest.mark.long
def test_the_shell_scripts_pass_shellcheck():
    scripts = [ROOT / "systemd/image/boot/init"]
    scripts += [*ROOT.glob("systemd/**/*.sh"), *ROOT.glob("tests/systemd/**/*.sh")]
    verdict = tool("shellcheck", "--external-sources", "--source-path=SCRIPTDIR", *scripts)
    assert verdict.returncode == 0, verdict.stdout


def test_the_installer_and_the_settings_file_know_every_board():
    assert f"BOARDS=({' '.join(BOARDS)})" in INSTALLER.read_text()
    assert all(f'"{board}"' in SETTINGS.read_text() for board in BOARDS)


def test_the_settings_file_leaves_all_but_the_board_to_the_board():
    found = tomllib.loads(SETTINGS.read_text())
    assert {key: value for key, value in found.items() if value} == {"board": "classic"}


def test_the_commented_settings_are_the_true_defaults(tmp_path):
    (uncommented := tmp_path / "config.toml").write_text(with_every_line_on(SETTINGS))
    assert settings.load(uncommented) == settings.DEFAULTS


def test_the_settings_file_has_every_key_with_a_comment():
    assert_has_every_setting(SETTINGS)


@pytest.fixture
def listen(monkeypatch, tmp_path):
    """Opens systemd's end of a real notify socket."""
    monkeypatch.chdir(tmp_path)  # a socket's path is too short for some temporary folders
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    monkeypatch.setenv("WATCHDOG_USEC", "30000000")
    monkeypatch.delenv("WATCHDOG_PID", raising=False)
    with closing(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)) as server:
        server.settimeout(60)

        def listen(address="notify"):
            server.bind(address)
            return lambda: server.recv(100).decode().split()

        yield listen


def test_without_systemd_there_is_no_watchdog(monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    assert systemd.watchdog() is None


def test_only_the_first_feed_says_ready(listen):
    hear, dog = listen(), systemd.watchdog()
    dog.feed()
    dog.feed()
    assert [hear(), hear()] == [["READY=1", "WATCHDOG=1"], ["WATCHDOG=1"]]


def test_a_socket_may_have_an_abstract_name(listen, monkeypatch):
    hear = listen(f"\0dicetable-{os.getpid()}")
    monkeypatch.setenv("NOTIFY_SOCKET", f"@dicetable-{os.getpid()}")
    systemd.watchdog().feed()
    assert "READY=1" in hear()


def test_a_ready_that_was_lost_is_said_again(listen):
    dog = systemd.watchdog()
    dog.feed()
    hear = listen()
    dog.feed()
    assert "READY=1" in hear()


def test_feeding_goes_on_while_systemd_does_not_read(listen):
    hear, dog = listen(), systemd.watchdog()
    for _ in range(2000):  # more than any socket's queue holds
        dog.feed()
    assert "READY=1" in hear()


@pytest.mark.parametrize(
    ("limit", "pid", "every"),
    [
        ("30000000", os.getpid, 10),
        ("30000000", os.getppid, NEVER),
        ("0", os.getpid, NEVER),
        ("", os.getpid, NEVER),
        ("soon", os.getpid, NEVER),
    ],
)
def test_feeding_time_follows_our_own_limit(listen, monkeypatch, limit, pid, every):
    monkeypatch.setenv("WATCHDOG_USEC", limit)
    monkeypatch.setenv("WATCHDOG_PID", str(pid()))
    assert systemd.watchdog().feed_every == every


@contextmanager
def the_box_running(config):
    """`dicetable run` as the unit starts it, on mock pins and a model of the panel."""
    Path("config.toml").write_text(f'{config}\n[panel]\nport = "off"')
    extra = {"GPIOZERO_PIN_FACTORY": "mock", "STATE_DIRECTORY": "state", "PYTHONPATH": str(ROOT)}
    arguments = [*unit_says("ExecStart")[1:], "--config", "config.toml"]
    command = [sys.executable, "-c", ON_A_MODEL_PANEL, *arguments]
    with running(command, env=os.environ | extra) as box:
        try:
            yield box
        finally:
            box.kill()


def test_the_box_says_ready_feeds_the_watchdog_and_stops_cleanly(listen, monkeypatch):
    monkeypatch.setenv("WATCHDOG_USEC", "60000")
    hear = listen()
    with the_box_running("") as box:
        assert [hear(), hear(), hear()] == [["READY=1", "WATCHDOG=1"], *[["WATCHDOG=1"]] * 2]
        box.terminate()
        assert box.wait(60) == 0


def test_a_wrong_setting_ends_with_the_status_that_is_not_restarted(listen):
    hear = listen()
    with the_box_running('board = "nonesuch"') as box:
        assert [str(box.wait(60))] == unit_says("RestartPreventExitStatus")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as marker:
        marker.sendto(b"nothing before this", "notify")
    assert hear() == ["nothing", "before", "this"]


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """Fakes a machine's model, cgroup and systemctl. The real systemctl is not on PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(systemd, "MODEL", tmp_path / "model")
    monkeypatch.setattr(systemd, "CGROUPS", tmp_path / "cgroup")
    asked = tmp_path / "asked"

    def machine(model=None, cgroup=None, then="exit 0"):
        if model:
            systemd.MODEL.write_text(model + "\0")
        if cgroup:
            systemd.CGROUPS.write_text(cgroup)
        if then:
            (tmp_path / "systemctl").write_text(f'#!/bin/sh\necho "$@" > "{asked}"\n{then}\n')
            (tmp_path / "systemctl").chmod(0o755)
        return asked

    return machine


@pytest.mark.parametrize(
    "kind",
    [
        {"model": "Raspberry Pi Zero 2 W Rev 1.0"},
        {"cgroup": THE_SERVICE},
        {"cgroup": "2:cpu:/\n1:name=systemd:/system.slice/dicetable.service\n"},
    ],
)
def test_a_pi_or_the_service_switches_off(machine, kind):
    asked = machine(**kind)
    systemd.SystemPower().off()
    assert asked.read_text().split() == ["--no-ask-password", "poweroff"]


@pytest.mark.parametrize(
    "kind",
    [
        {},
        {"model": "Apple MacBook Air (M1, 2020)"},
        {"cgroup": "0::/\n"},
        {"cgroup": "0::/system.slice/actions.runner.dicetable.service\n"},
        {"cgroup": "0::/user.slice/user-1000.slice/user@1000.service/dicetable.service\n"},
        {"cgroup": "0::/machine.slice/box.scope/system.slice/dicetable.service\n"},
    ],
)
def test_no_other_machine_is_ever_switched_off(machine, monkeypatch, kind):
    for inherited in ("INVOCATION_ID", "JOURNAL_STREAM", "NOTIFY_SOCKET", "STATE_DIRECTORY"):
        monkeypatch.setenv(inherited, "dicetable")
    asked = machine(**kind)
    with pytest.raises(HardwareError, match="not a Raspberry Pi"):
        systemd.SystemPower().off()
    assert not asked.exists()


@pytest.mark.parametrize(
    ("then", "cause"),
    [
        ("printf 'No wall message.\\nAccess denied\\n' >&2; exit 1", "Access denied"),
        ("exit 4", "status 4"),
        (None, "No such file"),
        ("exec /bin/sleep 60", "did not answer"),
    ],
)
def test_a_refusal_is_one_line_with_its_cause(machine, monkeypatch, then, cause):
    machine(cgroup=THE_SERVICE, then=then)
    if cause == "did not answer":
        monkeypatch.setattr(systemd, "ANSWER_WITHIN", 0.01)
    with pytest.raises(HardwareError, match=cause) as refusal:
        systemd.SystemPower().off()
    assert "\n" not in str(refusal.value)
