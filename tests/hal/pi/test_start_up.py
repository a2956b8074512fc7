"""What `dicetable run` has loaded by the time it answers the first ROLL."""

import re
import subprocess
import sys

from tests.support.paths import ROOT

NOT_YET = re.compile(
    r"controller\.(speech|scoreboard|games\.(?!aces\b)|.*\.converting"
    r"|screens\.(main_menu|history|people|options|winner|switch_off)\b"
    r"|cli\.(script|history|backup)\b|store\.(listing|backups)\b)"
    r"|hal\.(sim|mock|usb\.search|pi\.(doctor|drawing_process)|renderer|shapes|packages)"
    r"|(serial|pygame|blessed|lgpio|_hashlib|difflib)\b"
)


def test_the_first_press_waits_for_no_other_game_no_menu_and_no_laptop_library(tmp_path):
    (tmp_path / "config.toml").write_text('panel = "off"')
    command = [sys.executable, "-v", "-m", "tests.bench.launch", "dicetable", "17", "run"]
    command += ["--config", tmp_path / "config.toml", "--state-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True, timeout=60)
    loaded = re.findall(r"(?m)^import '([\w.]+)'", done.stderr)
    assert "controller.games.aces.info" in loaded
    assert list(filter(NOT_YET.match, loaded)) == []
