"""Packs an archive for the guest: the source, its wheels, and the stand-ins for hardware."""

import re
import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.paths import ROOT
from tests.systemd.guest import tool

STAND_INS = """\
[Service]
Environment=LD_PRELOAD=/srv/stand-ins/chip.so PYTHONPATH=/srv/stand-ins
CacheDirectory=stand-ins
"""
PIP = """\
[global]
no-index = true
find-links = /srv/wheels
"""


def pack(parcel):
    with TemporaryDirectory() as name:
        folder = Path(name)
        _add_source(folder / "home/pi/dicetable")
        _add_wheels(folder / "srv/wheels")
        _add_stand_ins(folder / "srv/stand-ins")
        _write(folder / "etc/pip.conf", PIP)
        _write(folder / "etc/systemd/system/dicetable.service.d/stand-ins.conf", STAND_INS)
        _run("tar", "--create", "--file", parcel, "--directory", folder, "etc", "home", "srv")


def _add_source(folder):
    """Only what the build guide has the owner copy, so that a gap in its list fails the install."""
    copied = re.search(r"scp -r (.*) \S+", (ROOT / "docs/build.md").read_text())[1].split()
    options = "-z", "--cached", "--others", "--exclude-standard"
    listed = _run("git", "-C", ROOT, "ls-files", *options, *copied)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)


def _add_wheels(folder):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wanted = project["build-system"]["requires"] + project["project"]["dependencies"]
    options = "--only-binary", ":all:", "--python-version", "3.11", "--dest", folder
    _run(sys.executable, "-m", "pip", "download", *options, *wanted)
    # With pure Python alone to choose from, an install that works here needs no compiler on ARM.
    for wheel in list(folder.iterdir()):
        if not wheel.name.endswith("-none-any.whl"):
            wheel.unlink()


def _add_stand_ins(folder):
    folder.mkdir(parents=True)
    for name in ("hal/pi/oled_model.py", "hal/pi/wire.py", "systemd/boot/sitecustomize.py"):
        shutil.copy(ROOT / "tests" / name, folder)
    _run("cc", "-shared", "-fPIC", "-o", folder / "chip.so", ROOT / "tests/hal/pi/chip.c")


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def _run(*command):
    return tool(*command).decode()
