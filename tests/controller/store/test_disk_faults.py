"""Full, read-only and failing disks. Play goes on, and nothing is lost once saving resumes."""

import ctypes
import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from controller.catalog import GAMES
from controller.errors import StoreError
from controller.store import Roster, Store
from controller.store.file import writing
from tests.conftest import IN_CI, long_except
from tests.controller.store.disk import Disk
from tests.controller.store.matches import (
    contents,
    evening,
    expected,
    found,
    history_of,
    outline,
    positions,
    read_history,
    released_file,
    save,
    tell,
    won_by,
)
from tests.support.processes import wait_status

CLONE_NEWNS, CLONE_NEWUSER, MS_RDONLY, MS_REMOUNT = 0x20000, 0x10000000, 1, 32


def libc(name, *arguments):
    if getattr(ctypes.CDLL(None, use_errno=True), name)(*arguments):
        raise OSError(ctypes.get_errno(), f"{name} failed")


def mount_a_small_disk(folder):
    """A real file system of 1 MB, which only this process sees."""
    user, group = os.getuid(), os.getgid()
    libc("unshare", CLONE_NEWUSER | CLONE_NEWNS)
    Path("/proc/self/setgroups").write_text("deny")
    Path("/proc/self/uid_map").write_text(f"0 {user} 1")
    Path("/proc/self/gid_map").write_text(f"0 {group} 1")
    libc("mount", b"tmpfs", bytes(folder), b"tmpfs", 0, b"size=1m")


def remount(folder, flags):
    libc("mount", None, bytes(folder), None, MS_REMOUNT | flags, None)


def fill(folder):
    with suppress(OSError), (folder / "filler").open("ab") as filler:
        filler.write(bytes(2 << 20))


def obey_permissions():
    """Give up every capability, so that permissions bind root as well."""
    libc("capset", (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)())


def allow(folder, files, itself):
    for file in folder.iterdir():
        file.chmod(files)
    folder.chmod(itself)


BEGINNINGS = ["before the first start", "after a shutdown", "after a power cut"]
FAULTS = {  # how to set it up, cause it and end it
    "full": (mount_a_small_disk, fill, lambda folder: (folder / "filler").unlink()),
    "read-only": (mount_a_small_disk, lambda f: remount(f, MS_RDONLY), lambda f: remount(f, 0)),
    "not ours": (
        lambda folder: obey_permissions(),
        lambda folder: allow(folder, 0o444, 0o555),
        lambda folder: allow(folder, 0o644, 0o755),
    ),
}


@pytest.fixture
def can_mount(forked, tmp_path):
    try:
        forked(mount_a_small_disk, tmp_path)
    except AssertionError:
        pytest.skip("needs user namespaces, to mount a small disk")


def pull_the_plug_after(folder, steps):
    if (child := os.fork()) == 0:
        store = Store(folder, GAMES)
        for index in range(len(steps)):
            tell(store, steps, index)
        os._exit(not store.save())
    assert wait_status(child) == 0


def play_through(fault, folder, begins):
    set_up, cause, end = FAULTS[fault]
    steps = evening(seed=3, moves=None if IN_CI else 8)
    saved = 0 if begins == "before the first start" else 6
    set_up(folder)
    if saved:
        pull_the_plug_after(folder, steps[: saved - 1])
        store = Store(folder, GAMES)
        tell(store, steps, saved - 1)
    if begins == "after a power cut":
        store.close()
        saved -= 1
    elif saved:
        assert store.save()
    if begins == "after a shutdown":
        store.close()
    cause(folder)
    if begins != "in play":
        store = Store(folder, GAMES)
        assert store.resumed == expected(steps[:saved])[1]
        assert read_history(folder) == expected(steps[:saved])[0]
        assert fault == "full" or not store.saving
    for index in range(saved, len(steps)):
        tell(store, steps, index)
        if index % 50 == 0:
            store.save()
            cause(folder)  # a failed save gives up the space that its log took
    assert (store.save(), store.saving, store.dirty, store.notice) == (False, False, True, None)
    assert outline(store.history(99)) == expected(steps)[0]
    end(folder)
    assert (store.save(), store.saving, store.dirty) == (True, True, False)
    store.close()
    assert found(folder) == expected(steps)
    assert list(contents(folder)) == ["matches.db"]


@pytest.mark.parametrize("begins", long_except(BEGINNINGS, "after a power cut"))
@pytest.mark.parametrize("fault", FAULTS)
def test_every_game_is_played_out_on_a_bad_disk(forked, can_mount, folder, fault, begins):
    forked(play_through, fault, folder, begins)


def test_the_disk_fills_up_in_play(forked, can_mount, folder):
    forked(play_through, "full", folder, "in play")


def fail_for_a_while(folder, steps, error, after):
    writing.LOG_LIMIT = 20_000
    disk = Disk(folder)
    disk.fail(error, after)
    store = Store(folder, GAMES)
    for index in range(len(steps)):
        tell(store, steps, index)
        store.save()
    struck = not store.saving
    disk.mend()
    assert store.save()
    return struck


@pytest.mark.parametrize("error", long_except([errno.EIO, errno.EROFS, errno.ENOSPC], errno.EIO))
def test_a_failure_at_any_call_neither_loses_nor_doubles_a_match(forked, folder, error):
    """A commit whose sync fails may be in the file all the same."""
    steps = evening(seed=4, moves=1)
    for after in range(0, 1000, 1 if IN_CI else 47):
        struck = forked(fail_for_a_while, folder / str(after), steps, error, after)
        assert found(folder / str(after)) == expected(steps)
        if not struck:
            break
    assert 100 < after < 900


def start_blind(folder, new_match):
    obey_permissions()
    (folder / "matches.db").chmod(0)
    store = Store(folder, GAMES)
    assert (store.resumed, store.saving, store.notice) == (None, False, None)
    store.remember({"mute": True})
    if new_match:
        store.start(new_match)
    assert not store.save()
    (folder / "matches.db").chmod(0o644)
    assert store.save()


@pytest.mark.parametrize("plays", [False, True])
def test_a_file_that_could_not_be_read_at_first_keeps_all_it_held(forked, folder, switch_on, plays):
    old, new = positions(moves=5)[-1], positions(moves=2)[-1]
    store = switch_on()
    store.start(old)
    store.remember({"mute": False, "players": 4})
    store.save()
    store.close()
    forked(start_blind, folder, new if plays else None)
    assert found(folder) == ((history_of(old, new), new) if plays else (history_of(old), old))
    assert switch_on().preferences == {"mute": True, "players": 4}


def history_as_owner_and_as_guest(folder):
    before = contents(folder)
    as_owner = read_history(folder)
    assert contents(folder) == before
    obey_permissions()
    allow(folder, 0o444, 0o555)
    as_guest = read_history(folder)
    allow(folder, 0o644, 0o755)
    return as_owner, as_guest


@pytest.mark.parametrize("box", ["playing", "shut down", "unplugged", "copied without its index"])
def test_history_changes_nothing_and_needs_no_right_to(forked, folder, switch_on, box):
    steps = evening(seed=5, moves=2)
    forked(pull_the_plug_after, folder, steps)
    if box in ("playing", "shut down"):
        store = switch_on()
        store.remember({"mute": True})
        store.save()
    if box == "shut down":
        store.close()
    if box == "copied without its index":
        (folder / "matches.db-shm").unlink()
    assert forked(history_as_owner_and_as_guest, folder) == (expected(steps)[0],) * 2


def test_a_folder_that_cannot_be_made_is_used_once_it_can(folder):
    (folder / "in the way").touch()
    state, match = folder / "in the way" / "state", positions(moves=3)[-1]
    store = Store(state, GAMES)
    store.start(match)
    assert not store.saving
    assert not store.save()
    with pytest.raises(StoreError, match=r"cannot read .* check --state-dir"):
        read_history(state)
    (folder / "in the way").unlink()
    other = Store(state, GAMES)
    assert not store.save(), "another player got there first"
    other.close()
    assert store.save()
    store.close()
    assert found(state) == (history_of(match), match)


def test_a_folder_deleted_in_play_is_made_again_and_locked(folder, switch_on):
    first, second = positions(moves=1)
    save(folder, first)
    store = switch_on()
    store.remember({"mute": True})
    store.save()
    shutil.rmtree(folder)
    store.update(second)
    assert store.save()
    with pytest.raises(StoreError):
        Store(folder, GAMES)
    store = switch_on()
    assert (store.resumed, store.preferences) == (second, {"mute": True})


@pytest.mark.parametrize("asked_first", [False, True])
def test_a_file_replaced_in_play_is_noticed_and_saved_to(folder, switch_on, asked_first):
    old, first, second = positions("poker", moves=9)[-1], *positions(moves=1)
    save(folder / "other", old)
    store = switch_on()
    store.remember_players(Roster().added("Ann"))
    store.start(first)
    assert store.save()
    (folder / "moved").mkdir()
    (folder / "matches.db").rename(folder / "moved" / "matches.db")
    (folder / "other" / "matches.db").replace(folder / "matches.db")
    store.update(second)
    if asked_first:
        assert outline(store.history(9)) == history_of(old, second)
    assert store.save()
    store.close()
    assert found(folder) == (history_of(old, second), second)
    assert found(folder / "moved") == (history_of(first), first)
    assert [player.name for player in switch_on().players] == ["Ann"]


def meet_players_blind(folder):
    obey_permissions()
    (folder / "matches.db").chmod(0)
    store = Store(folder, GAMES)
    store.remember_players(Roster().with_names(["ANN", "Eve"]))
    store.start(won_by(0, *(player.key for player in store.players)))
    assert not store.save()
    (folder / "matches.db").chmod(0o644)
    assert store.save()
    return store.standings(tonight=True).ranking()


def test_players_and_evenings_join_those_of_a_file_read_late(forked, folder, switch_on):
    store = switch_on()
    store.remember_players(Roster().with_names(["Ann", "Bob"]))
    store.start(won_by(0, *(player.key for player in store.players)))
    store.save()
    store.close()
    tonight = forked(meet_players_blind, folder)
    assert [(row.player.name, row.won) for row in tonight] == [("Ann", 1), ("Eve", 0)]
    store = switch_on()
    wins = [(row.player.name, row.won) for row in store.standings().ranking()]
    assert wins == [("Ann", 2), ("Eve", 0), ("Bob", 0)]
    assert [match.evening for match in store.history(9).matches] == [1, 2]


def convert_on_a_bad_disk(fault, folder):
    set_up, cause, end = FAULTS[fault]
    set_up(folder)
    released = released_file(folder).read_bytes()
    cause(folder)
    store = Store(folder, GAMES)
    assert (store.resumed.throws, store.saving, store.notice) == (22, False, None)
    store.start(positions(moves=1)[-1])
    assert not store.save()
    assert store.history(99).total == 11
    assert contents(folder)["matches.db"] == released
    end(folder)
    assert store.save()
    assert contents(folder)["matches.db.format-1"] == released
    assert len(read_history(folder).matches) == 11


@pytest.mark.parametrize("fault", FAULTS)
def test_a_file_that_cannot_be_converted_yet_still_resumes(forked, can_mount, folder, fault):
    forked(convert_on_a_bad_disk, fault, folder)
