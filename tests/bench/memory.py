"""Memory in play, beside the textbook program.

Both programs run on gpiozero's mock pins and the real luma and smbus2, over a bus that takes no
time. Hints are on, and matches are saved to a real file.

Resident memory is read in one process that plays a match of every game, and in a long run of Poker
Dice. Growth is over 100,000 presses of that run, after 50,000 in which the caches fill. To save
time, the long run draws one frame a second after its first match, and each HOLD comes in a burst of
eleven that share a frame.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.figure import Figure, ratio
from tests.bench.processes import launch, readings, textbook_memory

WARM_UP, PRESSES = 50_000, 100_000


def measure():
    with TemporaryDirectory() as name:
        yield from memory_in_play(Path(name))


def memory_in_play(folder):
    theirs = textbook_memory(folder)
    readings(launch(folder, "dicetable_playing_all", folder / "for the bytecode"))
    with launch(folder, "dicetable_playing", folder / "long", WARM_UP, WARM_UP + PRESSES) as long:
        every_game = max(readings(launch(folder, "dicetable_playing_all", folder / "all")))
        warm, last = readings(long)
    name = "Memory after a match of every game, against the textbook"
    yield ratio(name, every_game, theirs, "MB", at_most=1.4)
    name = "Memory after the long run, against the textbook"
    yield ratio(name, last, theirs, "MB", at_most=1.4, headline=False)
    yield Figure(
        f"Memory growth over {PRESSES:,} presses, warmed up, at one frame a second",
        last - warm,
        "MB",
        f"{warm:.2f} MB to {last:.2f} MB",
        at_most=0.2,
    )
