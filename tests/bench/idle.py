"""A box that nobody touches: the whole `dicetable run` on the real pin path, in real time.

The GPIO chip is the made-up one of chip.c, and the display is the model behind the real smbus2.
Saving, hints and the search for a USB panel are on. A Poker Dice match is begun first, so that the
buzzer has sounded. Then the kernel's own counts are read, for every thread of the program and of
the buzzer's process: a wake-up is each time that one was given the processor.

Memory is the program's resident memory and what the buzzer's process does not share with it. The
textbook program runs on the same chip through lgpio. Where that is not installed it runs on mock
pins, which makes it about 1 MB smaller and the comparison harder.
"""

import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from hal.pi.boards import BOARDS
from hal.ports import Button
from tests.bench.figure import Figure, ratio
from tests.bench.processes import (
    HAS_LGPIO,
    TEXTBOOK_PINS,
    launch,
    readings,
    run_command,
    textbook_memory,
)
from tests.hal.pi.header import chip_environment

IDLE_FOR = 10  # seconds
PRESSES = (*[Button.ROLL] * 5, Button.HOLD1, Button.MENU, Button.MENU)


def measure():
    with TemporaryDirectory() as name:
        folder = Path(name)
        play_and_rest(folder, PRESSES[-2:], seconds=0)  # for the bytecode
        wake_ups, cpu, megabytes = play_and_rest(folder, PRESSES, IDLE_FOR)
        theirs = textbook_on_chip(folder)
    detail = f"{wake_ups} in {IDLE_FOR} s"
    yield Figure("Idle wake-ups", wake_ups / IDLE_FOR, "a second", detail, at_most=6)
    detail = f"{cpu * 1e3:.1f} ms in {IDLE_FOR} s"
    yield Figure(
        "Idle CPU", 100 * cpu / IDLE_FOR, "% of a core", detail, at_most=0.3, headline=False
    )
    name = f"Memory, real pin path and buzzer, against {TEXTBOOK_PINS}"
    yield ratio(name, megabytes, theirs, "MB", at_most=1.4)


def textbook_on_chip(folder):
    if not HAS_LGPIO:
        return textbook_memory(folder)
    on_chip = chip_environment(folder)
    for _ in ("for the bytecode", "measured"):
        [megabytes] = readings(launch(folder, "textbook_on_chip", environment=on_chip))
    return megabytes


def play_and_rest(folder, presses, seconds):
    command = [*run_command(folder, folder / f"state-{seconds}"), "--game", "poker"]
    with launch(folder, "dicetable_on_chip", *command, environment=chip_environment(folder)) as box:
        try:
            assert box.stdout.readline() == b"ready\n"
            for button in presses:
                box.stdin.write(b"%d\n" % BOARDS["classic"].buttons[button])
                box.stdin.flush()
                time.sleep(1)
            time.sleep(2)  # past the save that follows a HOLD
            program = Path(f"/proc/{box.pid}")
            buzzer = Path("/proc", (program / f"task/{box.pid}/children").read_text().strip())
            before = scheduled(program, buzzer)
            time.sleep(seconds)
            after = scheduled(program, buzzer)
            megabytes = memory(program, "VmRSS") + memory(buzzer, "RssAnon")
        finally:
            box.terminate()
    return after[0] - before[0], after[1] - before[1], megabytes


def scheduled(*processes):
    """How often their threads have been run, and for how many seconds."""
    threads = [thread for process in processes for thread in (process / "task").iterdir()]
    counts = [(thread / "schedstat").read_text().split() for thread in threads]
    return sum(int(runs) for _, _, runs in counts), sum(int(ns) for ns, _, _ in counts) / 1e9


def memory(process, field):
    return int(re.search(rf"{field}:\s*(\d+)", (process / "status").read_text())[1]) / 1024
