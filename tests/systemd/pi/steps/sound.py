"""Steps that listen to the buzzer and to a USB speaker."""

import statistics
from itertools import pairwise

from controller.art import tunes


def pitches(rises):
    """The notes in a run of pulses: each is at least 20 steady cycles."""
    runs = [[]]
    for earlier, later in pairwise(rises):
        if runs[-1] and abs((later - earlier) / statistics.median(runs[-1]) - 1) > 0.08:
            runs.append([])
        runs[-1].append(later - earlier)
    return [1 / statistics.median(run) for run in runs if len(run) >= 20]


def the_buzzer_plays_its_scale_in_tune(pi):
    """Continues the last step. The scale runs from the lowest note of any tune to the highest."""
    pi.box.do("menu").pick("OPTIONS").pick("SELF-TEST").get_ready()
    pi.wait(1)
    rises = pi.rises(pi.wiring.buzzer)
    heard, errors = pitches(rises), []
    for hertz, _ in tunes.SCALE:
        while heard and abs(heard[0] / hertz - 1) > 0.02:
            heard.pop(0)
        assert heard, f"no {hertz} Hz in its place among {pitches(rises)}"
        errors.append(abs(heard[0] / hertz - 1))
    assert pi.now > rises[-1] + 0.5 and not pi.pins >> pi.wiring.buzzer & 1
    return f"{len(errors)} notes up to {hertz} Hz, each within {max(errors):.1%}"
