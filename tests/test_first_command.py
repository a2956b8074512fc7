"""What a newcomer does first: clone, run make, ask for the version, type a path."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from controller import __version__, cli
from controller.cli import arguments
from tests.support.paths import ROOT

# Stands in for a Python of some version, and for the environment that it makes.
PYTHON = """#!/bin/sh
case "$1 $2" in
"--version ") echo "Python {0}.{1}.0" ;;
"-c "*) exec {real} -Sc "import sys; sys.modules['pip'] = sys; sys.version_info = {0}, {1}; $2" ;;
"-m venv") [ "$3" != --clear ] || rm -r .venv/*
    mkdir -p .venv/bin && touch .venv/pyvenv.cfg && cp "$0" .venv/bin/python ;;
"-m pip") echo "$*" >>installs && {installs} &&
    printf '#!/bin/sh\\necho ran on {0}.{1}' | tee .venv/bin/mpremote >.venv/bin/dicetable &&
    chmod +x .venv/bin/* ;;
esac
"""


@pytest.fixture
def make(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)

    def run(target, version, installs=True):
        python = tmp_path / f"python{version}"
        script = PYTHON.format(
            *version.split("."), real=sys.executable, installs=f"{installs}".lower()
        )
        python.write_text(script)
        python.chmod(0o755)
        command = ["make", "-s", target, f"PYTHON={python}"]
        alone = {"PATH": os.environ["PATH"]}  # without the options of a make that runs the tests
        done = subprocess.run(
            command, cwd=tmp_path, env=alone, capture_output=True, text=True, timeout=120
        )
        return done.stdout + done.stderr

    return run


def test_an_old_python_is_named_before_anything_is_made(make, tmp_path):
    said = make("sim", "3.10")
    assert "needs Python 3.11 or later" in said and "Python 3.10.0" in said
    assert not (tmp_path / ".venv").exists()


def test_a_failed_install_is_not_reused(make):
    assert "ran on" not in make("sim", "3.99", installs=False)
    assert "ran on 3.12" in make("sim", "3.12")


@pytest.mark.parametrize("spoilt", ["too old", "gone"])
def test_an_environment_whose_python_is_no_good_is_made_anew(make, tmp_path, spoilt):
    make("sim", "3.10")
    make("sim", "3.11")
    (tmp_path / ".venv/bin/python").unlink()
    if spoilt == "too old":
        shutil.copy(tmp_path / "python3.10", tmp_path / ".venv/bin/python")
    assert "ran on 3.12" in make("sim", "3.12")


def test_a_good_environment_is_kept_whatever_python3_is(make, tmp_path):
    make("sim", "3.11")
    assert make("sim", "3.9") == "ran on 3.11\n"
    assert len((tmp_path / "installs").read_text().splitlines()) == 1


def test_the_firmware_needs_only_mpremote(make, tmp_path):
    assert "ran on" in make("firmware", "3.11")
    assert (tmp_path / "installs").read_text().endswith("--prefer-binary mpremote\n")


def test_a_checkout_on_windows_changes_no_byte(tmp_path):
    files = {
        "install.sh": (ROOT / "systemd/install.sh").read_bytes(),
        "SHA256SUMS": b"a\nb\n",
        "table.bin": b"looks\r\nlike\ntext",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for words in ("init", "add .", "checkout-index --all --prefix=clone/"):
        git = ["git", "-c", "core.autocrlf=true", *words.split()]
        subprocess.run(
            git, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, capture_output=True, timeout=60
        )
    assert {name: (tmp_path / "clone" / name).read_bytes() for name in files} == files


def test_the_version(capsys):
    with pytest.raises(SystemExit) as stop:
        arguments.parse(["--version"])
    assert (stop.value.code, capsys.readouterr().out) == (0, f"dicetable {__version__}\n")


@pytest.fixture
def home(tmp_path, monkeypatch):
    home, here = tmp_path / "home", tmp_path / "here"
    home.mkdir()
    here.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.delenv("STATE_DIRECTORY", raising=False)
    monkeypatch.chdir(here)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    (home / "box.toml").write_text('panel.port = "~/pico"')
    (home / "play.txt").write_text("roll\nshot ~/turn.png\n")
    return home


def test_a_tilde_is_the_home_folder_in_every_option(home, capsys):
    for words in (
        "script ~/play.txt --game poker --state-dir=~/dice",
        "backup ~/copy.db --state-dir=~/dice",
        "restore ~/copy.db --state-dir=~/other",
        "config",
    ):
        assert cli.main([*words.split(), "--config=~/box.toml"]) == 0
    assert {"dice", "turn.png", "copy.db", "other"} < {path.name for path in home.iterdir()}
    assert f'port = "{home}/pico"' in capsys.readouterr().out
    assert not any((home / "../here").iterdir())


@pytest.mark.parametrize("variable", ["STATE_DIRECTORY", "XDG_STATE_HOME"])
def test_a_tilde_is_the_home_folder_in_the_environment(home, monkeypatch, variable):
    cli.main(["script", "~/play.txt", "--game=poker", "--state-dir=~/dice", "--config=~/box.toml"])
    cli.main(["backup", "~/copy.db", "--state-dir=~/dice", "--config=~/box.toml"])
    monkeypatch.setenv(variable, "~/named")
    assert cli.main(["restore", "~/copy.db", "--config=~/box.toml"]) == 0
    assert not any((home / "../here").iterdir())


@pytest.mark.parametrize("typed", ["./~", "~nobody-at-all"])
def test_other_tildes_are_part_of_the_name(home, typed):
    cli.main(["script", "~/play.txt", "--game=poker", "--state-dir", typed, "--config=~/box.toml"])
    assert (home / "../here" / typed).is_dir()
