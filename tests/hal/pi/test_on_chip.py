"""The real pin path on a made-up chip."""

import subprocess
import sys

import pytest

from tests.hal.pi.header import chip_environment, why_no_chip
from tests.support.paths import ROOT
from tests.support.processes import TIMEOUT

needs_gcc = pytest.mark.skipif(bool(why_no_chip()), reason=why_no_chip() or "")


def run_on_chip(folder, factory="", chosen=""):
    # LD_PRELOAD takes effect only as a process starts.
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-k", chosen]
    command += ["-W", "error::pytest.PytestUnhandledThreadExceptionWarning"]
    result = subprocess.run(
        [*command, "tests/hal/pi/on_chip.py"],
        cwd=ROOT,
        env=chip_environment(folder) | {"GPIOZERO_PIN_FACTORY": factory},
        capture_output=True,
        text=True,
        timeout=2 * TIMEOUT,  # a whole test run, which may be under emulation
    )
    assert result.returncode == 0, result.stdout + result.stderr


@needs_gcc
def test_the_box_works_on_the_kernels_lines(tmp_path):
    run_on_chip(tmp_path)
