"""Starts the roles of launch.py, and reads what they print."""

import os
import subprocess
import sys
import threading
from importlib.util import find_spec
from tempfile import TemporaryDirectory

from tests.support.paths import ROOT

BYTECODE = TemporaryDirectory()  # shared by the parts, and removed at exit
# The textbook program needs lgpio to run on the made-up chip. Mock pins make it smaller and
# quicker, and so the comparison harder for us.
HAS_LGPIO = find_spec("lgpio") is not None
TEXTBOOK_PINS = "the textbook on lgpio" if HAS_LGPIO else "the textbook on mock pins"


def launch(folder, *arguments, environment=os.environ):
    """Start a role of launch.py. It works in `folder`, where lgpio makes a pipe."""
    # An installed program has its bytecode, so keep some even where the environment says not to.
    caching = {"PYTHONPYCACHEPREFIX": BYTECODE.name, "PYTHONDONTWRITEBYTECODE": ""}
    environment = environment | caching | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "tests.bench.launch", *map(str, arguments)]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    process = subprocess.Popen(command, cwd=folder, env=environment, **pipes)
    time_limit = threading.Timer(600, process.kill)  # or reading from a stuck one would hang
    time_limit.daemon = True
    time_limit.start()
    return process


def readings(process):
    """Wait for the process to end, and return the memory sizes that it printed, in megabytes."""
    output, _ = process.communicate(timeout=600)
    assert process.returncode == 0
    return [int(kilobytes) / 1024 for kilobytes in output.split()]


def textbook_memory(folder):
    """The second of two runs, since compiling leaves a process larger."""
    return [readings(launch(folder, "textbook_playing")) for _ in range(2)][-1][0]


def run_command(folder, state):
    """The arguments of `dicetable run` with the default settings and hints on."""
    (folder / "config.toml").touch()
    return ["run", "--hints", "--state-dir", state, "--config", folder / "config.toml"]
