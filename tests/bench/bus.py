"""How soon the display shows a press, beside the textbook program.

The real loop, luma and smbus2 write to a stand-in for /dev/i2c-1. Bus time is a model: nine clocks
for each byte, address and control bytes included, and nothing between writes. The game is Poker
Dice for two, with seeded dice, saving and hints.

A HOLD is timed from its edge to the end of the frame's last write, as the sum of the wait for
debouncing, this machine's CPU time and the bus time. The textbook program does no debouncing, and
its figure is always its median. About one HOLD in fourteen also shows or clears the warning that
ROLL ends the turn. That takes five times the bytes, so the die is sent first and timed separately.

The tumble's rate counts the frames of each throw of five dice, with CPU time added to the clock.
All CPU times include the stand-ins' own work.
"""

import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from hal.ports import HOLDS, Button
from tests.bench.figure import TIMES, Figure
from tests.bench.textbook import Textbook
from tests.hal.pi.playing import playing_on
from tests.hal.pi.rig import Rig

FAST, SLOW = 400_000, 100_000  # hertz: what the image and the installer set, and a Pi's default
SEEDS = range(8)
IDLE = 200  # seconds, before the screen dims


def measure():
    frame_bytes, frame_cpu = textbook_press()
    for hertz, median_target, die_target in ((FAST, 7, None), (SLOW, 11, 9)):
        textbook = frame_cpu + frame_bytes * 9 / hertz
        yield from hold_to_pixel(hertz, textbook, median_target, die_target)
    yield tumble_rate(FAST, frame_cpu, frame_bytes, at_least=50)
    yield tumble_rate(SLOW, frame_cpu, frame_bytes)
    yield match_bytes(frame_bytes)
    yield press_to_frame()
    yield from idle_traffic()
    yield idle_frames()


def textbook_press():
    """The bytes and the CPU time of one HOLD."""
    with Rig().installed() as rig, Textbook():
        before, times = rig.wire.bytes_sent, []
        for button in HOLDS * 20:
            start = time.thread_time()
            rig.ground(button, True)
            times.append(time.thread_time() - start)
            rig.ground(button, False)
        return (rig.wire.bytes_sent - before) / len(times), median(times)


def timed_holds(hertz, seed):
    with (
        TemporaryDirectory() as folder,
        playing_on(Rig(), Path(folder), seed=seed, bus_hertz=hertz) as box,
    ):
        box.start_poker(hints=True)
        presses = box.timed_presses(box.play_to_the_end)
    return [press for press in presses if press.button in HOLDS and press.bytes]


def hold_to_pixel(hertz, textbook, median_target, die_target):
    def sooner(name, ours, detail, **options):
        detail = f"{ours * 1e3:.2f} ms against {textbook * 1e3:.2f} ms; {detail}"
        name = f"{name}, {hertz // 1000} kHz, against the textbook"
        return Figure(name, textbook / ours, f"{TIMES} sooner", detail, **options)

    holds = [press for seed in SEEDS for press in timed_holds(hertz, seed)]
    whole = quantiles((press.waited + press.cpu for press in holds), n=100)
    die = quantiles((press.waited_for_dice + press.cpu for press in holds), n=100)
    sizes = quantiles((press.bytes for press in holds), n=100)
    cpu = median(press.cpu for press in holds)
    yield sooner(
        "HOLD to the last pixel, median",
        whole[49],
        f"{sizes[49]:.0f} bytes and {cpu * 1e3:.2f} ms of CPU",
        at_least=median_target,
    )
    yield sooner(
        "HOLD to the die's last pixel, 99th percentile",
        die[98],
        f"{len(holds):,} presses",
        at_least=die_target,
        headline=die_target is not None,
    )
    yield sooner(
        "HOLD to the last pixel, 99th percentile",
        whole[98],
        f"{sizes[98]:.0f} bytes",
        headline=hertz == FAST,
    )


def tumble_rate(hertz, textbook_cpu, textbook_bytes, at_least=None):
    def count():
        nonlocal cpu
        motion = box.context.play.motion
        box.time += time.thread_time() - cpu
        if motion and box.context.now < motion.lands_at:
            thrown = sum(motion.after.faces) - sum(motion.before.faces)
            if thrown == 5:
                throws.setdefault(motion.start, []).append(box.time)
        cpu = time.thread_time()

    throws = {}  # when each frame of each throw was complete
    with playing_on(Rig(), bus_hertz=hertz) as box:
        box.start("poker")
        box.after_frame, cpu = count, time.thread_time()
        box.play_to_the_end()
    textbook = 1 / (textbook_cpu + textbook_bytes * 9 / hertz)
    return Figure(
        f"Tumble of five dice, {hertz // 1000} kHz",
        median((len(times) - 1) / (times[-1] - times[0]) for times in throws.values()),
        "frames/s",
        f"{len(throws)} throws; the loop asks for 60, and the textbook could draw {textbook:.0f}",
        at_least=at_least,
        headline=hertz == FAST,
    )


def match_bytes(frame_bytes):
    def count():
        nonlocal frames, last
        # A frame that equals the one before is not counted.
        frames += box.frame != last
        last = box.frame

    frames, last, rig = 0, None, Rig()
    with playing_on(rig, bus_hertz=FAST) as box:
        box.after_frame = count
        box.start("poker")
        box.play_to_the_end()
        sent = rig.wire.bytes_sent
    return Figure(
        "Bytes over a match, against whole frames of the same animation",
        sent / (frames * frame_bytes),
        TIMES,
        f"{sent:,} for {frames:,} different frames",
        at_most=1 / 3,
        headline=False,
    )


def idle_traffic():
    for bus, most in (("i2c", 1), ("spi", 0)):
        writes, rig = [], Rig(bus=bus)
        with playing_on(rig) as box:
            box.start_poker()
            rig.wire.after_write = writes.append
            box.pass_time(IDLE)
            count, size = len(writes), sum(writes)
        detail = f"{size} bytes in {IDLE} s"
        name = f"Idle {bus.upper()} traffic"
        yield Figure(name, count / IDLE, "writes/s", detail, at_most=most, headline=False)


def press_to_frame():
    def play():
        for _ in range(3):
            box.play_to_the_end()
            box.hold(0)  # AGAIN

    def typical(*buttons):
        return median(press.cpu for press in presses if press.button in buttons) * 1e3

    with TemporaryDirectory() as folder, playing_on(Rig(), Path(folder)) as box:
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
