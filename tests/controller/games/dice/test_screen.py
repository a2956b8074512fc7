import json
from collections import Counter

import pytest

from controller.cli import main
from tests.support.playing import Box, tap


@pytest.fixture
def script(tmp_path, capsys):
    def run(lines, *options):
        (tmp_path / "script").write_text(lines.replace(";", "\n"))
        status = main(["script", str(tmp_path / "script"), "--state-dir", str(tmp_path), *options])
        out, err = capsys.readouterr()
        return json.loads(out) if status == 0 else (status, err)

    return run


def test_it_is_last_on_the_home_screen_and_roll_alone_throws():
    box = Box(dice="35").do("hold 1")
    assert box["screen", "game", "players"] == ("home", "dice", None)
    assert box.roll(2)["screen", "total", "throws"] == ("play", 8, 1)
    assert box.do("menu")["screen"] == "home"


def test_held_dice_stay_and_with_all_held_roll_only_frees_them():
    box = Box("dice", dice="123 66", count=3).do("hold 1; roll; hold 2 4 5; roll")
    assert box["last_throw", "held", "total"] == ({"seat": None, "dice": [6, 2, 6]}, [0, 1, 0], 14)
    assert box.do("long hold 1; roll")["held", "total", "throws"] == ([False] * 3, 14, 2)


def test_presses_while_they_tumble_do_nothing():
    box = Box("dice").do(f"{tap('roll')}; wait 0.3; {tap('roll')}; {tap('hold 1')}; wait 1")
    assert box["throws", "held"] == (1, [False, False])


@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_every_face_comes_up_and_no_other(sides):
    box = Box("dice", count=5, sides=sides)
    faces = Counter(face for _ in range(30) for face in box.roll()["last_throw"]["dice"])
    assert sorted(faces) == list(range(1, sides + 1))


def test_the_choice_stops_at_one_and_five_dice_and_is_remembered(script):
    script("hold 1 2 2 2; hold 4 4 4 4 4 4 3 3; state")
    state = script("roll; state", "--game", "dice", "--dice", "10 9 8 7 1")
    assert state["total"] == 35
    assert script("roll; state", "--game", "dice", "--dice", "11 1 1 1 1")[0] == 2
    assert len(script("roll; roll; state")["held"]) == 5


def test_it_leaves_nothing_in_the_history_and_a_paused_match_alone(script, tmp_path, capsys):
    before = script("roll; state", "--game", "aces", "--dice", "4")
    after = script("roll; roll; menu; state", "--game", "dice")
    assert after | {"said": before["said"]} == before
    main(["history", "--json", "--state-dir", str(tmp_path)])
    history = json.loads(capsys.readouterr().out)
    assert (len(history["matches"]), history["faces"]) == (1, [0, 0, 0, 1, 0, 0])


@pytest.mark.parametrize("option", [("--players", "2"), ("--computer", "1")])
def test_it_takes_no_players(script, option):
    status, error = script("", "--game", "dice", *option)
    assert status == 2 and f"has no players; leave out {option[0]}" in error
