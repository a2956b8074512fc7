"""From starting the process until the first press is answered, beside the textbook program.

Both programs run the real luma and smbus2, over a bus that takes no time. The button goes down the
moment there is a picture, and the answer is the first write that changes that picture. Times are
wall times. Each round starts every case once, and each program's quickest start is compared, since
other work on the machine only ever adds time.

`dicetable run` has saving and hints on. On gpiozero's mock pins it starts at the home screen, and
also resumes each game at its first choice, where the first picture has a hint in it. The real pin
path is the kernel's GPIO calls, answered by the made-up chip of chip.c, and the buzzer's process;
it resumes Poker Dice.
"""

import os
import shutil
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from controller.catalog import GAMES
from hal.pi.boards import BOARDS
from hal.ports import Button
from tests.bench.figure import ratio
from tests.bench.processes import HAS_LGPIO, TEXTBOOK_PINS, launch, run_command
from tests.hal.pi.header import chip_environment
from tests.hal.pi.playing import playing_on
from tests.hal.pi.rig import Rig

ROUNDS = 12
ROLL = BOARDS["classic"].buttons[Button.ROLL]


def measure():
    with TemporaryDirectory() as name:
        folder = Path(name)
        on_chip, saved = chip_environment(folder), save_cases(folder)
        start = partial(first_answer, folder)
        cases = {case: partial(start, state) for case, state in saved.items()}
        cases["real pins"] = partial(start, saved["poker"], environment=on_chip)
        cases["their real pins"] = partial(
            start, None, environment=on_chip if HAS_LGPIO else os.environ
        )
        rounds = [{case: run()[0] for case, run in cases.items()} for _ in range(ROUNDS)]
    quickest = {case: min(each[case] for each in rounds) for case in cases}

    def compared(name, ours, theirs, **options):
        name = f"Start to the first press, {name}"
        return ratio(name, quickest[ours], quickest[theirs], "ms", **options)

    on_mock_pins = [
        compared(f"{case}, against the textbook", case, "textbook", at_most=1.5, headline=False)
        for case in saved
        if case != "textbook"
    ]
    yield max(on_mock_pins, key=lambda figure: figure.value)._replace(
        name="Start to the first press, mock pins, slowest game, against the textbook",
        headline=True,
    )
    name = f"real pin path and buzzer, against {TEXTBOOK_PINS}"
    yield compared(name, "real pins", "their real pins")
    yield from on_mock_pins


def save_cases(folder):
    """The state folder that each case starts from."""
    cases = {"textbook": None, "home screen": folder / "home"}
    with playing_on(Rig(), folder / "home") as box:
        box.context.saver.close()
    for name in GAMES:
        cases[name] = folder / name
        with playing_on(Rig(), folder / name) as box:
            box.start(name)
            box.roll_until_a_choice()
            box.context.saver.close()
    return cases


def first_answer(folder, saved, *options, environment=os.environ):
    """Start dicetable on a copy of the state folder `saved`, or the textbook program for None.

    Return the milliseconds until ROLL is answered, and the resident megabytes then.
    """
    arguments = ["textbook", ROLL]
    if saved:
        shutil.rmtree(folder / "state", ignore_errors=True)
        shutil.copytree(saved, folder / "state")
        arguments = ["dicetable", ROLL, *run_command(folder, folder / "state"), *options]
    start = time.perf_counter()
    with launch(folder, *arguments, environment=environment) as process:
        megabytes = int(process.stdout.readline()) / 1024
        return (time.perf_counter() - start) * 1e3, megabytes
