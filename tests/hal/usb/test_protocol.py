import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hal.debounce import Debouncer
from hal.ports import Button
from hal.usb.protocol import (
    COLUMNS,
    MAX_LINE,
    Conversation,
    OtherVersion,
    Report,
    ReportParser,
    order,
    seal,
)
from tests.hal.usb.damage import button_sets, damaged, pieces, seeded, with_one_bit_flipped
from tests.support.paths import ROOT

NONE, ROLL, MENU = frozenset(), frozenset({Button.ROLL}), frozenset({Button.MENU})


def line(report):
    marks = "".join(mark if button in report.down else "-" for button, mark in COLUMNS.items())
    fields = f"{report.boot:04x} {report.sequence:04x} {report.answers:04x} {marks}"
    return seal(f"dicetable-panel 1 {fields}".encode())


def hear(talk, *reports, now=0):
    return [(edge.button, edge.down) for report in reports for edge in talk.hear(report, now)]


@pytest.fixture
def talk():
    """Order 50 has gone out, and report 10 of run 1 has answered it with no button down."""
    talk = Conversation(50, 0)
    talk.say(NONE, 0, 0)
    hear(talk, Report(1, 10, 50, NONE))
    return talk


@seeded
@given(st.lists(button_sets, min_size=1, max_size=8), st.data())
def test_the_parser_finds_exactly_the_reports_that_arrive_whole(states, data):
    reports = [Report(0xBEEF, i, 7, down) for i, down in enumerate(states)]
    stream, whole = data.draw(damaged([line(report) for report in reports]))
    parser = ReportParser()
    found = [report for piece in data.draw(pieces(stream)) for report in parser.feed(piece)]
    assert found == [reports[i] for i in whole]


def test_no_report_survives_a_flipped_bit():
    good = Report(1, 2, 3, ROLL)
    assert ReportParser().feed(b"".join(with_one_bit_flipped(line(good))) + line(good)) == [good]


def test_a_line_without_end_is_not_kept():
    parser = ReportParser()
    assert parser.feed(b"x" * 100_000) == []
    assert len(parser._rest) < MAX_LINE


def test_any_version_is_recognised_by_its_first_two_words():
    stream = seal(b"dicetable-panel 2 all new") + seal(b"dicetable-panel 1 all new")
    assert ReportParser().feed(stream + order(1, ROLL, 440)) == [OtherVersion(2)]


def test_an_order_has_only_lights_and_tones_that_the_panel_has():
    assert order(1, frozenset({Button.PUSH}), 5) == seal(b"host 0001 ------- 20")
    assert order(1, ROLL, 10**9) == seal(b"host 0001 R------ 20000")
    assert order(1, MENU, -1) == seal(b"host 0001 ------M 0")


def test_the_lines_in_the_manual_are_valid():
    page = (ROOT / "docs/usb-panel.md").read_bytes()
    examples = re.findall(rb"^((?:host|dicetable-panel) .*) ([0-9a-f]{8})\b", page, re.MULTILINE)
    assert len(examples) >= 4
    for text, check in examples:
        assert seal(text).split()[-1] == check
        assert text.startswith(b"host") or ReportParser().feed(seal(text))


def test_a_lost_release_is_made_good_by_the_next_report(talk):
    edges = hear(talk, Report(1, 11, 50, ROLL), Report(1, 13, 50, MENU))
    assert edges == [(Button.ROLL, True), (Button.ROLL, False), (Button.MENU, True)]


@pytest.mark.parametrize("long_after", [0.3, 0.6])
def test_a_tap_whose_release_is_held_up_is_not_long(talk, long_after):
    debouncer = Debouncer()
    debouncer.long_after = long_after
    presses = debouncer.feed(talk.hear(Report(1, 11, 50, ROLL), 0.01), 0.01)
    for now in (0.03, 0.25, 0.5, 0.7):
        talk.say(NONE, 0, now)
        presses += debouncer.feed([], now)
    for late in (Report(1, 12, 51, ROLL), Report(1, 13, 51, NONE), Report(1, 14, 54, NONE)):
        presses += debouncer.feed(talk.hear(late, 0.75), 0.75)
    assert [press.long for press in presses + debouncer.feed([], 5)] == [False]


@pytest.mark.parametrize("long_after", [0.6, 1.5])
def test_a_long_press_is_known_soon_after_its_time(talk, long_after):
    debouncer, now = Debouncer(), 0
    debouncer.long_after = long_after
    debouncer.feed(talk.hear(Report(1, 11, 50, ROLL), now), now)
    for count in range(1, 100):
        now += talk.pause(now)
        talk.say(NONE, 0, now)
        if presses := debouncer.feed(talk.hear(Report(1, 11 + count, 50 + count, ROLL), now), now):
            break
    assert [press.long for press in presses] == [True]
    assert long_after <= now < long_after + 0.06


def test_the_hosts_numbers_wrap_after_ffff():
    talk = Conversation(0xFFFE, 0)
    sent = [talk.say(NONE, 0, 0).split()[1] for _ in range(4)]
    assert sent == [b"fffe", b"ffff", b"0000", b"0001"]
    reports = [Report(1, 0xFFFF, 0xFFFF, NONE), Report(1, 0, 0, ROLL), Report(1, 1, 1, NONE)]
    assert hear(talk, *reports) == [(Button.ROLL, True), (Button.ROLL, False)]


def test_presses_left_in_a_buffer_are_dropped():
    talk = Conversation(50, 0)
    talk.say(NONE, 0, 0)
    stale = [
        Report(1, i, answers, ROLL if i % 2 else NONE) for answers in (9, None) for i in (0, 1)
    ]
    assert hear(talk, *stale, Report(1, 4, 50, NONE)) == []
    assert hear(talk, Report(1, 5, 50, MENU)) == [(Button.MENU, True)]


def test_presses_made_while_the_host_was_stopped_are_dropped(talk):
    assert hear(talk, Report(1, 11, 50, ROLL), Report(1, 12, 50, NONE), now=5) == []


@pytest.mark.parametrize("sequence", [0, 10, 11])
def test_a_reset_releases_and_never_presses_even_if_its_first_lines_are_lost(talk, sequence):
    hear(talk, Report(1, 11, 50, MENU))
    assert hear(talk, Report(2, sequence, 50, ROLL)) == [(Button.MENU, False)]
    talk.say(NONE, 0, 0)
    assert hear(talk, Report(2, 20, 51, ROLL), Report(2, 21, 51, NONE)) == []
    assert hear(talk, Report(2, 22, 51, ROLL)) == [(Button.ROLL, True)]


def test_lines_repeated_from_before_a_reset_press_nothing(talk):
    old = [Report(1, 11, 50, NONE), Report(1, 12, 50, ROLL)]
    hear(talk, *old, Report(2, 0, None, NONE))
    assert hear(talk, *old, *old) == []


@seeded
@given(st.lists(button_sets, max_size=12), st.sampled_from([0, 0x7FFA, 0xFFFA]), st.data())
def test_repeats_change_nothing_wherever_the_numbers_start(states, first, data):
    states = [NONE, *states]
    reports = [Report(1, (first + i) % 0x10000, 50, down) for i, down in enumerate(states)]
    talk = Conversation(50, 0)
    talk.say(NONE, 0, 0)
    for i, report in enumerate(reports):
        moved = report.down ^ states[max(i - 1, 0)]
        assert set(hear(talk, report)) == {(button, button in report.down) for button in moved}
        assert hear(talk, *data.draw(st.lists(st.sampled_from(reports[: i + 1]), max_size=3))) == []
