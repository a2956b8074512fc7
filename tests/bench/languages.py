"""What another language adds to start-up and to memory.

`dicetable run` resumes Poker Dice as in startup.py, by turns in English and in the language with
the largest catalogue. Each figure is the median of the pairs. The difference is smaller than one
start's noise, so there are many pairs, and the two take turns to go first.
"""

from operator import truediv
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from controller import i18n
from tests.bench.figure import TIMES, Figure, NotMeasuredError
from tests.bench.startup import first_answer
from tests.hal.pi.playing import playing_on
from tests.hal.pi.rig import Rig

PAIRS = 40


def measure():
    largest = max(i18n.FOLDER.glob("*.mo"), key=lambda path: path.stat().st_size, default=None)
    if not largest:
        raise NotMeasuredError("the catalogues are not compiled; `make bench` does that")
    starts = {largest.stem: [], i18n.ENGLISH: []}
    with TemporaryDirectory() as name:
        folder = Path(name)
        with playing_on(Rig(), folder / "saved") as box:
            box.start("poker")
            box.roll_until_a_choice()
            box.context.saver.close()
        for pair in range(PAIRS):
            for code in sorted(starts, reverse=pair % 2):
                options = () if code == i18n.ENGLISH else ("--language", code)
                starts[code].append(first_answer(folder, folder / "saved", *options))
    (times, sizes), (english_times, english_sizes) = (
        zip(*each, strict=True) for each in starts.values()
    )
    yield Figure(
        "Start in another language, against English",
        median(map(truediv, times, english_times)),
        TIMES,
        f"{largest.stem}: {median(times):.0f} ms against {median(english_times):.0f} ms",
        at_most=1.03,
    )
    yield Figure(
        "Memory added by another language",
        median(sizes) - median(english_sizes),
        "MB",
        f"{median(sizes):.2f} MB against {median(english_sizes):.2f} MB",
        at_most=1,
    )
