"""What a restore makes of two histories that have gone their own ways."""

import shutil
from contextlib import closing
from itertools import permutations

import pytest

from controller.errors import StoreError
from controller.store import Hints
from controller.store.backups import back_up
from tests.controller.store.boxes import Box
from tests.controller.store.matches import released_file, sql
from tests.support.playing import Box as PlayedBox


@pytest.fixture
def a(tmp_path):
    return Box(tmp_path / "a")


@pytest.fixture
def b(tmp_path):
    return Box(tmp_path / "b")


def resumed(box):
    with closing(box.open()) as store:
        return store.resumed


def test_backups_of_one_box_give_its_newest_state_in_any_order(a, tmp_path):
    files = [a.play("Ann Bob Eve").begin("Ann Bob").back_up("begun")]
    with a.switched_on() as store:
        store.remember({"mute": True})
        store.end_evening()
    files.append(a.move().change("Ann", name="Anna", icon=7).toggle_void(0).back_up("held"))
    with a.switched_on() as store:
        store.remember({"mute": False})
    files.append(a.finish().remove("Eve").toggle_void(0).play("Eve Bob").back_up("won"))
    for number, order in enumerate(permutations(files)):
        empty = Box(tmp_path / str(number))
        for file in order:
            empty.restore(file)
        assert empty.state() == a.state()


def test_the_match_in_play_takes_the_copy_that_got_further(a, b):
    shutil.copytree(a.begin("Ann Bob").folder, b.folder)
    a.move(pot=1).move(pot=2)
    assert resumed(a.restore(b.move(pot=9))).pot == 2
    assert resumed(b.restore(a)).pot == 2
    assert b.restored[:2] == ((0, 0), (0, 1))
    assert resumed(b.restore(a.finish())) is None
    assert b.wins() == {"Ann": (1, 1), "Bob": (1, 0)}


def test_a_match_with_two_endings_keeps_one(a, b):
    shutil.copytree(a.begin("Ann Bob").folder, b.folder)
    files = a.finish(0).back_up(), b.finish(1).back_up()
    assert a.restore(files[1]).wins() == b.restore(files[0]).wins()
    assert sorted(a.wins().values()) == [(1, 0), (1, 1)]


@pytest.mark.parametrize(
    "edit",
    [Box.finish, lambda box: box.toggle_void(0), lambda box: box.change("Ann", name="Anna")],
    ids=["result", "voiding", "rename"],
)
def test_a_backup_is_not_replaced_by_an_earlier_state(a, b, edit):
    b.restore(a.begin("Ann Bob"))
    file = edit(a).back_up()
    before = file.read_bytes()
    with pytest.raises(StoreError, match="not saved here"):
        back_up(b.folder, file)
    assert file.read_bytes() == before
    back_up(b.restore(file).folder, file)


def test_two_anns_who_have_met_stay_one_through_a_rename(a, b):
    b.play("Ann Zed").restore(a.play("Ann Bob")).change("Ann", name="Anna")
    assert a.restore(b).wins() == {"Anna": (2, 2), "Bob": (1, 0), "Zed": (1, 0)}
    assert a.restored[:2] == ((1, 1), (1, 0))


def test_a_new_player_with_an_old_name_is_another_person(a, b):
    b.restore(a.play("Ann Bob"))
    a.change("Ann", name="Anna").play("Ann Anna")
    assert b.restore(a).wins() == {"Anna": (2, 1), "Ann": (1, 1), "Bob": (1, 0)}


def test_two_players_of_one_file_stay_two_even_with_one_name(a, b):
    b.restore(a.play("Ann Bob")).change("Bob", name="Sam")
    a.change("Ann", name="Sam").restore(b).change("Sam", icon=9)
    with closing(a.open()) as store:
        assert list(store.players.distinct_names().values()) == ["Sam (1)", "Sam (2)"]
    assert [row[:3] for row in a.standings()] == [("Sam", 1, 0), ("Sam", 1, 1)]


def test_removal_beats_any_rename_but_spares_an_ann_who_was_never_met(a, b, tmp_path):
    b.restore(a.play("Ann Bob")).change("Ann", name="Anna").change("Anna", name="Annie")
    third = Box(tmp_path / "c").play("Ann Zed").restore(a)
    assert b.restore(a.remove("Ann")).names() == ["Bob"]
    assert third.restore(a).wins()["Ann"] == (1, 1)


def test_an_icon_changed_here_does_not_undo_a_rename_there(a, b):
    b.restore(a.play("Ann Bob")).change("Ann", icon=5).change("Ann", hints=Hints.AFTERWARDS)
    with closing(b.restore(a.change("Ann", name="Anna")).open()) as store:
        assert store.players[0][1:4] == ("Anna", 5, Hints.AFTERWARDS)


def test_a_player_who_was_left_out_is_credited_even_if_made_anew(a, b):
    b.play(*(f"A{number} B{number}" for number in range(25))).restore(a.play("Ann"))
    assert b.remove("A0").play("Ann B0").restore(a).wins()["Ann"] == (2, 1)


def test_of_two_files_of_format_2_the_later_has_the_name(tmp_path):
    earlier, later = (released_file(tmp_path / name, version=2) for name in ("then", "now"))
    sql(later.parent, "UPDATE players SET name = 'Al' WHERE name = 'Rob'")
    sql(later.parent, "UPDATE box SET saves = saves + 1")
    for number, (first, second) in enumerate(permutations([earlier, later])):
        box = Box(tmp_path / str(number)).restore(first).restore(second)
        assert box.names()[1] == "Al"
    assert box.change("Al", name="Aaron").restore(later).names()[1] == "Aaron"


def test_format_2_keeps_its_credits_and_regains_the_keys_that_were_played_under(a, b):
    original = released_file(a.folder, version=2)
    released_file(b.folder, version=2)
    ann = "(SELECT key FROM players WHERE name = 'Ann')"
    sql(  # as format 2 left a restore into a folder that had an Ann of its own
        b.folder,
        f"""UPDATE matches SET seats = replace(seats, {ann}, 'own');
        UPDATE players SET key = 'own' WHERE name = 'Ann'""",
    )
    assert b.wins() == Box(shutil.copytree(a.folder, a.folder.with_name("copy"))).wins()
    assert b.change("Ann", name="Anna").restore(original).names() == ["Anna", *a.names()[1:]]


def start_with_settings(box, *names):
    """Returns who is seated, by name, and whether the sound is off."""
    with closing(PlayedBox(folder=box.folder, names=names)) as played:
        return played.do("state")["names"], played.context.preferences.mute


@pytest.mark.parametrize("started_once", [False, True])
def test_an_upgrade_keeps_options_and_what_became_of_the_settings_names(a, b, started_once):
    names = "Ann", "Bob", "Eve"
    start_with_settings(a, *names)
    with a.play("Ann Bob").change("Ann", name="Anna").remove("Eve").switched_on() as store:
        store.remember(store.preferences | {"mute": True})
    if started_once:
        start_with_settings(b, *names)
        first_backup = b.back_up()
        b.restore(a).restore(first_backup)
    else:
        b.restore(a)
    assert start_with_settings(b, *names) == (["Anna", "Bob"], True)
    assert b.state() == a.state()


def test_names_from_the_settings_stay_taken_in_any_spelling(a, b):
    start_with_settings(a, "\u0130pek", "D\u2019Arcy")
    a.remove("ipek").change("D'Arcy", name="Dee")
    start_with_settings(b, "ipek", "D'Arcy")
    assert start_with_settings(b.restore(a), "ipek", "D'Arcy")[0] == [None, "Dee"]
    assert b.names() == ["Dee"]


def test_a_box_that_has_been_played_on_keeps_its_own_options(a, b):
    b.restore(a.play("Ann Bob")).play("Bob Ann")
    with a.restore(b).play("Ann Bob").switched_on() as store:
        store.remember({"mute": True})
    assert b.restore(a).state()[1] == {}


def test_names_stored_apart_stay_apart_and_stay_taken(a):
    start_with_settings(a, "D\u2019Arcy", "Bob")
    sql(a.folder, "UPDATE players SET name = 'D''Arcy' WHERE name = 'Bob'")
    assert a.play("D'Arcy D\u2019Arcy").wins() == {"D'Arcy": (1, 1), "D\u2019Arcy": (1, 0)}
    a.remove("D'Arcy").change("D\u2019Arcy", name="Dee")
    assert start_with_settings(a, "D'ARCY")[0] == ["Dee", None]
