"""`dicetable run` as a real process."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.support.paths import ROOT
from tests.support.processes import TIMEOUT, running


@pytest.fixture
def run_options(tmp_path):
    (tmp_path / "config.toml").write_text('[panel]\nport = "off"\n')
    return ["run", "--config", tmp_path / "config.toml", "--state-dir", tmp_path]


def test_sigterm_blanks_the_display_and_turns_everything_off(run_options):
    command = [sys.executable, "-m", "tests.hal.pi.standin", *run_options, "--game", "aces"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with running(command, cwd=ROOT, text=True, **pipes) as box:
        try:
            seen = map(json.loads, box.stdout)
            assert any(look["picture"] and look["lit"] == ["roll"] for look in seen)
            print("down roll", file=box.stdin, flush=True)
            assert any(look["sounding"] for look in seen)
        finally:
            box.send_signal(signal.SIGTERM)
        *_, last = seen
        assert last == {"picture": False, "lit": [], "sounding": False, "ended": True}
        assert "Traceback" not in box.stderr.read()
    assert box.returncode == 0


def test_a_machine_that_is_no_pi_is_told_so_in_one_line(run_options):
    program = (
        "import sys; from types import SimpleNamespace; from gpiozero.pins import local;"
        "local.io = SimpleNamespace(open=lambda *_: open('/proc/no-such-file'));"  # even on a Pi
        "import hal.pi.chip; hal.pi.chip.HEADER_LABELS = ();"
        "from controller.cli import main; sys.exit(main(sys.argv[1:]))"
    )
    result = subprocess.run(
        [sys.executable, "-c", program, *run_options],
        cwd=ROOT,
        env=os.environ | {"GPIOZERO_PIN_FACTORY": ""},
        capture_output=True,
        text=True,
        timeout=TIMEOUT,
    )
    [line] = result.stderr.splitlines()
    assert "not a Raspberry Pi" in line
    assert "dicetable sim" in line
    assert result.returncode == 1
