import pytest

from controller.catalog import ACTIVITIES
from controller.play.preferences import Preferences

GOOD = {
    "game": "poker",
    "players": ["person", "easy", "person"],
    "rules": {"poker": {"pace": "on"}},
    "mute": True,
    "hints": True,
    "speed": "quick",
}


def read(saved):
    preferences = Preferences(saved, ACTIVITIES, lambda saved: None)
    values = {name: getattr(preferences, name) for name in GOOD}
    return values | {"rules": preferences.rules.get("poker")}


def test_an_unknown_key_costs_nothing_and_is_saved_again():
    saves = []
    Preferences(GOOD | {"colour": "red"}, ACTIVITIES, saves.append).change(mute=False)
    assert read(GOOD | {"colour": "red"}) == read(GOOD)
    assert (saves[0]["colour"], saves[0]["game"], saves[0]["mute"]) == ("red", "poker", False)


@pytest.mark.parametrize("nonsense", [None, "marbles", 7, [], [[]], {"poker": 1}])
@pytest.mark.parametrize("name", GOOD)
def test_a_value_that_cannot_be_read_takes_its_default_and_the_others_are_kept(name, nonsense):
    assert read(GOOD | {name: nonsense}) == read(GOOD) | {name: read({})[name]}


def test_rules_of_an_unknown_game_or_with_an_unknown_value_spoil_no_others():
    rules = {"marbles": {"x": "y"}, "poker": {"pace": "on", "faces": ["runes"], "wild": "on"}}
    chosen = Preferences(GOOD | {"rules": rules}, ACTIVITIES, print).house_rules
    assert chosen == ACTIVITIES["poker"].rules_with({}) | {"pace": "on"}
