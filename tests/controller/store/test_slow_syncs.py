"""The loop plays on while the saver's thread waits for a slow card, and is killed meanwhile."""

import math
import random
import time

import pytest

from controller.catalog import GAMES
from controller.play import saver
from hal.inbox import Inbox
from hal.ports import HOLDS, Button, Press
from tests.conftest import IN_CI
from tests.controller.store.disk import KILLED, Disk
from tests.controller.store.matches import found
from tests.controller.store.power import Card, read_tape
from tests.support.playing import Box

FASTER = 60  # the box's clock against the real one
SYNC = 2.0  # seconds on the box's clock, and longer than a tumble
THROWS = 5


def now():
    return time.monotonic() * FASTER


class FastInbox(Inbox):
    def wait(self, until):
        return super().wait(until / FASTER)


def play_until_killed(folder, tape, name, seed, patient):
    """Marks the tape with the throws on show at each frame. Dies amid one of the next syncs."""
    saver.PATIENCE = math.inf if patient else 0  # a busy machine must not pass for a stalled card
    rng, disk, buttons = random.Random(seed), Disk(folder, tape), FastInbox()
    disk.slow_down(SYNC / FASTER)
    box = Box(name, seed=seed, folder=folder, threaded=True, now=now, buttons=buttons)
    box.mock.show = lambda frame: disk.mark(box.play.shown.throws)
    for _ in range(2000):
        if box.play.match.throws >= THROWS:
            disk.kill_in_sync(rng.randrange(3))
        if box.play.refused:  # random holds may never make a legal choice
            box.play.choose(box.play.match.game.choices(box.play.match)[-1])
        buttons.put(Press(rng.choice([Button.ROLL, Button.ROLL, *HOLDS[1:4]]), now()))
        box.loop.run_until(now() + rng.uniform(0.1, 1.5))


def throws_in(folder):
    return sum(throws for _, _, throws, *_ in found(folder)[0].matches)


def kill_and_cut(forked, folder, name, seed, patient=True):
    folder, tape, card = folder / str(seed), folder / f"tape-{seed}", Card()
    assert forked(play_until_killed, folder, tape, name, seed, patient) == KILLED
    shown = 0
    for call in read_tape(tape):
        card.apply(call)
        if call.kind == "mark" and call.at > shown:  # the worst moment for the plug to be pulled
            shown, cut = call.at, folder.with_name(f"cut-{seed}-{call.at}")
            cut.mkdir()
            for file, data in card.synced().items():
                (cut / file).write_bytes(data)
            assert throws_in(cut) >= shown, "a throw was shown before it was on disk"
    assert throws_in(folder) >= shown >= THROWS - 1


@pytest.mark.parametrize("name", GAMES if IN_CI else ["aces"])
def test_every_throw_shown_survives_a_kill_in_a_slow_sync(forked, folder, name):
    for seed in range(6 if IN_CI else 1):
        kill_and_cut(forked, folder, name, seed)


def test_a_loop_that_does_not_wait_for_the_sd_card_is_caught(forked, folder):
    with pytest.raises(AssertionError, match="shown before it was on disk"):
        kill_and_cut(forked, folder, next(iter(GAMES)), 0, patient=False)
