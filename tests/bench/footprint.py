"""Memory and CPU in play, beside the textbook program.

Both programs run on gpiozero's mock pins and the real luma and smbus2, over a bus that takes no
time. Hints are on, and matches are saved to a real file.

Resident memory is read in one process that plays a match of every game, and in a long run of Poker
Dice. Growth is over 100,000 presses of that run, after 50,000 in which the caches fill. To save
time, the long run draws one frame a second after its first match, and each HOLD comes in a burst of
eleven that share a frame.

Press to finished frame is the loop's CPU time from the edge to the end of the frame's last write,
over every press of some Poker Dice matches. It includes saving, and the stand-ins' own work.
"""

from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from hal.ports import HOLDS, Button
from tests.bench.bus import textbook_press
from tests.bench.figure import Figure, ratio
from tests.bench.processes import launch, readings, textbook_memory
from tests.hal.pi.playing import playing_on
from tests.hal.pi.rig import Rig

WARM_UP, PRESSES = 50_000, 100_000
IDLE = 200  # seconds, before the screen dims


def measure():
    with TemporaryDirectory() as name:
        folder = Path(name)
        yield press_to_frame(folder / "cpu")
        yield idle_frames()
        yield from memory_in_play(folder)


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


def press_to_frame(folder):
    def play():
        for _ in range(3):
            box.play_to_the_end()
            box.hold(0)  # AGAIN

    def typical(*buttons):
        return median(press.cpu for press in presses if press.button in buttons) * 1e3

    with playing_on(Rig(), folder) as box:
        box.start_poker(hints=True)
        presses = box.timed_presses(play)
    slow = quantiles((press.cpu for press in presses), n=100)[-1] * 1e3
    return Figure(
        "CPU from press to finished frame, median",
        typical(*Button),
        "ms",
        f"HOLD {typical(*HOLDS):.2f}, ROLL {typical(Button.ROLL):.2f}, 99th percentile {slow:.2f}; "
        f"the textbook's HOLD {textbook_press()[1] * 1e3:.2f}",
        at_most=2,
        headline=False,
    )


def idle_frames():
    frames = []
    with playing_on(Rig(), sleep_after=300) as box:
        box.start_poker()
        box.after_frame = lambda: frames.append(box.time)
        box.pass_time(IDLE)
    return Figure(f"Drawn in {IDLE} s of idling", len(frames), "frames", at_most=0, headline=False)
