"""What a slow disk delays: the real loop and the saver's thread, in real time.

Beneath SQLite, each sync takes 1 s in one run and no extra time in the other. The game is Poker
Dice with hints, and the bus takes no time. Before each rethrow, one HOLD starts a deferred save,
and a second HOLD and the ROLL are made while that save is on its way to the disk.

A press that counts is timed from its edge to the first write that changes the display's memory.
But a HOLD is ignored until the dice are saved and land, so after each ROLL one is tapped every
20 ms until it counts. A turn's first throw waits for its own sync, and a rethrow for the deferred
save's too.
"""

import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from controller.box.loop import Loop
from controller.catalog import GAMES
from controller.cli.assembly import assemble
from controller.play import dice, saver
from controller.rules import referee
from controller.store import Store
from hal.ports import Button
from tests.bench.figure import Figure
from tests.controller.store.disk import Disk, ForkServer
from tests.hal.pi.rig import Rig

TURNS = 3
SLOW = 1.0  # seconds


def measure():
    with ThreadPoolExecutor() as pool:  # side by side, since both mostly sleep
        instant, slow = pool.map(run, (0, SLOW))
    for button in ("ROLL", "HOLD"):
        ours, theirs = median(slow[button]) * 1e3, median(instant[button]) * 1e3
        yield Figure(
            f"{button} to the first pixel, 1 s syncs against instant ones",
            ours - theirs,
            "ms later",
            f"{ours:.2f} ms against {theirs:.2f} ms; worst {max(slow[button]) * 1e3:.1f} ms",
            at_most=5,
            headline=button == "ROLL",
        )
    usual = median(instant["first throw"] + instant["rethrow"])
    yield Figure("ROLL until a HOLD counts, instant syncs", usual, "s")
    yield Figure(
        "ROLL until a HOLD counts, 1 s syncs", median(slow["first throw"]), "s", at_most=1.2 * SLOW
    )
    yield Figure(
        "ROLL until a HOLD counts, 1 s syncs, behind another save",
        median(slow["rethrow"]),
        "s",
        at_most=2.2 * SLOW,
    )


def run(sync_takes):
    with TemporaryDirectory() as name, closing(ForkServer(Path(name))) as server:
        return server.run(delays, Path(name, "state"), sync_takes)


def delays(folder, sync_takes):
    """The seconds that each press took, by its kind."""

    def choice():
        return context.play.match and referee.choice(context.play.match)

    def tap(button):
        for grounded, seconds in ((True, 0.005), (False, 0.015)):
            rig.ground(button, grounded)
            loop.run_until(time.monotonic() + seconds)

    def to_first_pixel(button):
        def look(_length):
            if b"".join(rig.oled.memory) != before:
                changed.append(time.monotonic())

        before, changed = b"".join(rig.oled.memory), []
        rig.wire.after_write = look
        pressed_at = time.monotonic()
        tap(button)
        return changed[0] - pressed_at

    def roll(kind):
        pressed_at = time.monotonic()
        found["ROLL"].append(to_first_pixel(Button.ROLL))
        if held := choice():
            while choice() == held:
                tap(Button.HOLD3)
            found[kind].append(time.monotonic() - pressed_at)
        loop.settle()

    rig, disk, found = Rig(), Disk(folder), defaultdict(list)
    with rig.opened() as hardware, closing(Store(folder, GAMES)) as store:
        context = assemble(hardware, store, dice.fair(seed=1), hints=True, threaded=True)
        loop = Loop(context, hardware)
        context.preferences.game = "poker"
        while not context.play.match or context.play.match.dice_off:
            loop.settle()
            tap(Button.ROLL)
        loop.settle()
        disk.slow_down(sync_takes)
        while choice() or len(found["first throw"]) < TURNS:
            if choice():
                found["HOLD"].append(to_first_pixel(Button.HOLD1))
                loop.run_until(time.monotonic() + saver.DELAY + 0.1)
                found["HOLD"].append(to_first_pixel(Button.HOLD2))
                roll("rethrow")
            else:
                roll("first throw")
        context.saver.close()
    assert disk.syncs >= TURNS
    return found
