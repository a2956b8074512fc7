"""The firmware under real MicroPython, on a fake clock. Times are microseconds."""

import json
import random
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firmware import pins
from hal import debounce
from hal.ports import Button, Edge
from hal.usb.protocol import COLUMNS, MAX_LINE, ReportParser, order, seal, volume_line
from tests.hal.usb.damage import button_sets, damaged, pieces, seeded, with_one_bit_flipped
from tests.hal.usb.rig import ENVIRONMENT, MICROPYTHON, ON_PICO, bits

pytestmark = pytest.mark.usefixtures("micropython")

ROLL = frozenset({Button.ROLL})
SECOND = 1_000_000
WRAP = 1 << 30
DARK = ("-------", 0)


def closed(*buttons):
    return "closed", bits(buttons)


def send(data):
    return "send", data.hex()


def wait(length, pass_takes=1000):
    return "wait", (length, pass_takes)


class Replay:
    def __init__(self, *steps, first_tick=0):
        scenario = json.dumps({"steps": steps, "first_tick": first_tick})
        command = [MICROPYTHON, "-X", "heapsize=16M", ON_PICO / "replay.py"]
        trace = json.loads(
            subprocess.check_output(command, input=scenario.encode(), env=ENVIRONMENT, timeout=120)
        )
        self.blocked, self.repl = trace["blocked"], trace["repl"]
        self.buzzer_claimed = trace["buzzer_claimed"]
        self.lines = [line.encode() for _, line in trace["lines"]]
        self.times = [at for at, _ in trace["lines"]]
        self.reports = ReportParser().feed(b"".join(self.lines))
        self.outputs = [(lights, hertz) for _, lights, hertz, _ in trace["outputs"]]
        self.output_times = [at for at, *_ in trace["outputs"]]
        self.duties = [duty / 0x10000 for *_, duty in trace["outputs"]]
        assert len(self.reports) == len(self.lines), "the host rejects one of the firmware's lines"

    def changes(self, button):
        """The times at which the button was reported down, up, down and so on."""
        times = []
        for at, report in zip(self.times, self.reports, strict=True):
            if (button in report.down) != len(times) % 2:
                times.append(at)
        return times


def test_the_pin_map_is_in_the_order_of_the_protocol_and_uses_no_pin_twice():
    assert tuple(COLUMNS) == pins.NAMES
    assert len({*pins.BUTTONS, *pins.LIGHTS, pins.BUZZER}) == 2 * len(COLUMNS) + 1


def test_each_button_and_light_has_its_own_column():
    steps = []
    for i, button in enumerate(COLUMNS):
        steps += [closed(), wait(20_000), send(order(i, {button}, 0)), closed(button), wait(20_000)]
    run = Replay(*steps)
    assert list(dict.fromkeys(r.down for r in run.reports if r.down)) == [{b} for b in COLUMNS]
    assert [lights.strip("-") for lights, _ in run.outputs] == list("R12345M")
    assert max(map(len, run.lines)) <= MAX_LINE


@pytest.mark.parametrize("seed", range(4))
def test_it_finds_the_same_presses_and_releases_as_the_pins_do(seed):
    dice = random.Random(seed)
    limits = [round(limit * SECOND) for limit in (debounce.PRESS, debounce.RELEASE)]
    lengths = [100, 300, 5000, *(limit + miss for limit in limits for miss in (-100, 100))]
    steps, expected, now = [wait(1000, 50)], [], 1000
    on_pins = debounce.Debouncer()
    for i in range(150):
        down, length = i % 2 == 0, dice.choice(lengths)
        steps += [closed(Button.ROLL) if down else closed(), wait(length, 50)]
        on_pins.feed([Edge(Button.ROLL, down, now / SECOND)], now / SECOND)
        on_pins.feed([], (now + length) / SECOND)
        if bool(on_pins.down) != len(expected) % 2:
            expected.append(now + limits[not down])
        now += length
    assert len(expected) > 5
    assert Replay(*steps, first_tick=WRAP - now // 2).changes(Button.ROLL) == expected


def test_a_spike_followed_by_a_slow_pass_is_no_press():
    run = Replay(wait(1000), closed(Button.ROLL), wait(1, pass_takes=9000), closed(), wait(50_000))
    assert run.changes(Button.ROLL) == []


@pytest.mark.parametrize("wraps_at", [500, 5500, 10_000, 30_000, 200_000, 900_000])
def test_it_behaves_the_same_while_the_tick_counter_wraps(wraps_at):
    steps = [send(order(1, ROLL, 440)), wait(5000), closed(Button.ROLL), wait(20_000), closed()]
    steps += [wait(1_300_000)]
    plain, wrapped = Replay(*steps), Replay(*steps, first_tick=WRAP - wraps_at)
    assert plain.changes(Button.ROLL) == [6000, 37_000]
    assert (wrapped.times, wrapped.output_times) == (plain.times, plain.output_times)


def test_it_beats_four_times_a_second_and_numbers_its_lines():
    run = Replay(wait(SECOND))
    assert run.times == [0, 250_000, 500_000, 750_000]
    assert [(r.sequence, r.answers) for r in run.reports] == [(i, None) for i in range(4)]


def test_it_goes_dark_and_silent_a_second_after_the_last_order():
    run = Replay(send(order(7, ROLL, 440)), wait(2 * SECOND))
    assert run.outputs == [("R------", 440), DARK]
    assert run.output_times[1] - run.output_times[0] == SECOND
    assert list(dict.fromkeys(r.answers for r in run.reports[1:])) == [7, None]


def test_the_buzzers_pin_is_left_alone_until_usb_has_enumerated():
    assert not Replay(wait(SECOND)).buzzer_claimed
    assert Replay(send(order(1, ROLL, 440)), wait(50_000)).buzzer_claimed


def test_a_volume_holds_for_the_next_order_alone():
    volumes = [volume_line(0.5), b"", volume_line(0.1), seal(b"duty zz"), seal(b"duty ffff")]
    stream = b"".join(line + order(i, ROLL, 440) for i, line in enumerate(volumes))
    duties = Replay(send(stream), wait(50_000)).duties
    assert duties == pytest.approx([1 / 6, 0.5, 0.032, 0.5], abs=0.001)


def test_repeats_are_ignored_but_a_new_host_is_obeyed_at_once():
    orders = [order(0xFFFF, ROLL, 100), order(0, ROLL, 200), order(0xFFFF, ROLL, 100)]
    run = Replay(send(b"".join(orders) + order(0xF000, ROLL, 300)), wait(50_000))
    assert [hertz for _, hertz in run.outputs] == [100, 200, 300]


@pytest.mark.parametrize("minutes", [0, 10, 19])
def test_it_never_blocks_and_keeps_no_presses_while_nobody_reads(minutes):
    taps = [closed(Button.ROLL), wait(20_000), closed(), wait(20_000)] * 20
    unread = [("reading", False), *taps, wait(minutes * 60 * SECOND, SECOND)]
    run = Replay(*unread, ("reading", True), wait(600_000))
    assert run.blocked == 0
    assert len(run.lines) < 12  # the five that fit the buffer, and heartbeats
    assert all(report.answers is None for report in run.reports)
    assert run.times[-1] - run.times[0] >= 500_000


@pytest.mark.parametrize(
    "text",
    [
        b"host 0001 R------ 1",
        b"host 0001 R------ -5",
        b"host 0001 R------ 99999999999",
        b"host 0001 R-- 440",
        b"host 10000 R------ 440",
        b"host zzzz R------ 440",
        b"host 0001 R------",
        b"host 0001 \xff\xfe----- 440",
        b"dicetable-panel 1 0001 0001 ---- R------",
    ],
)
def test_nonsense_with_a_good_crc_is_ignored(text):
    run = Replay(send(seal(text) + order(2, frozenset(), 880)), wait(50_000))
    assert run.outputs == [("-------", 880)]


def test_no_order_survives_a_flipped_bit():
    flipped = b"".join(with_one_bit_flipped(order(1, ROLL, 440)))
    run = Replay(send(flipped + order(2, frozenset(), 880)), wait(2000, 1))
    assert run.outputs == [("-------", 880)]


@seeded
@given(st.lists(button_sets, min_size=1, max_size=8), st.data())
def test_it_obeys_exactly_the_orders_that_arrive_whole(lights, data):
    orders = [order(i, lit, 100 + i) for i, lit in enumerate(lights)]
    stream, whole = data.draw(damaged(orders))
    steps = [send(b"\xff")]  # so that no noise that follows can ask for the REPL
    for piece in data.draw(pieces(stream)):
        steps += [send(piece), wait(len(piece) * 20 + 200, 100)]
    assert Replay(*steps).outputs == [(orders[i].split()[2].decode(), 100 + i) for i in whole]


@pytest.mark.parametrize(
    ("before", "repl"),
    [
        ([], True),
        ([send(b"dicetable-panel 1 9f3a 00^M^J")], True),  # its own words, echoed
        ([send(order(1, ROLL, 0)), wait(400_000)], True),
        ([send(order(1, ROLL, 0)), wait(400_000), wait(600 * SECOND, SECOND)], True),
        ([send(order(1, ROLL, 0)), wait(250_000)], False),
        ([send(b"\x9c\x11")], False),
    ],
)
def test_enter_and_ctrl_c_lead_to_the_repl_unless_amid_orders_or_noise(before, repl):
    assert Replay(*before, send(b"\r\x03"), wait(20_000)).repl == repl


def test_a_stray_ctrl_c_and_a_modem_probe_change_nothing():
    run = Replay(send(b"\x03\x03AT\rAT+GCAP\r~\x00x\xf0~"), wait(SECOND))
    assert (run.repl, run.outputs, len(run.lines)) == (False, [], 4)
