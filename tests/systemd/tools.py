"""Helpers for the tests of the units and of the image's scripts."""

import os
import re
import shutil
import subprocess
import tomllib

import pytest

from controller.settings import keys
from tests.support.paths import ROOT

PATH = f"{os.environ['PATH']}:/usr/sbin"


def tool(name, *arguments, **options):
    """Run a system program. The test is skipped if it is not installed."""
    if not (program := shutil.which(name, path=PATH)):
        pytest.skip(f"{name} is not installed")
    options.setdefault("timeout", 120)
    return subprocess.run([program, *arguments], capture_output=True, text=True, **options)


def image_function(*call):
    """Call one function of the scripts that build the image, and return its output."""
    script = f'source "{ROOT}/systemd/image/build.sh"; "$@"'
    return tool("bash", "-c", script, "bash", *call, check=True).stdout


def with_every_line_on(template):
    """The text of a settings template, with the "#" removed from each setting."""
    return re.sub(r"(?m)^#(?=\w)", "", template.read_text())


def assert_has_every_setting(template):
    """Each key that the program reads is in the template, under a comment."""
    text = with_every_line_on(template)
    assert keys.read(tomllib.loads(text)).keys() == keys.READERS.keys()
    assert re.findall(r"(?m)^(?!# ).*\n(\w+) =", text) == [], "these have no comment"
