"""The voice's thread, over a synthesiser that the test holds up."""

import threading
import time
from contextlib import closing
from queue import Queue

import pytest

from hal import voice as threaded
from hal.inbox import Inbox
from hal.ports import NEVER, Utterance
from hal.voice import ThreadedVoice
from tests.support.processes import TIMEOUT


class HeldSynthesiser:
    """`start` blocks until it is released."""

    def __init__(self):
        self.started, self.released = Queue(), threading.Event()

    def start(self, utterance):
        self.started.put(utterance.text)
        self.released.wait(TIMEOUT)

    def is_ready(self):
        return True

    def is_speaking(self):
        return False

    def stop(self):
        pass

    close = stop


@pytest.fixture
def held():
    """A voice that is stuck in "one", with "two" to follow; its synthesiser; and the inbox."""
    synthesiser, inbox = HeldSynthesiser(), Inbox()
    with closing(ThreadedVoice(synthesiser, inbox)) as voice:
        for text in ("one", "two"):
            voice.say(Utterance(text, "en", 1, 1))
        assert synthesiser.started.get(timeout=TIMEOUT) == "one"
        yield voice, synthesiser, inbox
        synthesiser.released.set()


def test_utterances_follow_each_other_and_then_the_loop_is_woken(held):
    voice, synthesiser, inbox = held
    assert time.monotonic() < voice.busy_until < NEVER
    synthesiser.released.set()
    assert inbox.wait(time.monotonic() + TIMEOUT)
    assert (synthesiser.started.get_nowait(), voice.busy_until) == ("two", -NEVER)


def test_stopping_does_not_wait_for_the_synthesiser_and_drops_the_queue(held):
    voice, synthesiser, _ = held
    voice.stop()
    assert voice.busy_until == -NEVER
    voice.say(Utterance("three", "en", 1, 1))
    synthesiser.released.set()
    assert synthesiser.started.get(timeout=TIMEOUT) == "three"


def test_a_synthesiser_that_stays_unready_is_asked_less_and_less_often():
    class Hurried(ThreadedVoice):
        def _happens(self, condition, within=None):
            pauses.append(within or 0)
            return super()._happens(condition, within and 0)

    pauses, synthesiser = [], HeldSynthesiser()
    synthesiser.is_ready = lambda: sum(pauses) > 30
    synthesiser.released.set()
    with closing(Hurried(synthesiser, Inbox())) as voice:
        voice.say(Utterance("one", "en", 1, 1))
        assert synthesiser.started.get(timeout=TIMEOUT) == "one"
    assert len(pauses) < 20 and pauses[1] <= 0.2


def test_a_call_that_never_returns_is_a_fault(held, monkeypatch, caplog):
    voice, *_ = held
    assert voice.fault is None
    monkeypatch.setattr(threaded, "LONGEST_CALL", 0)
    assert str(voice.fault) == str(voice.fault) == "the voice does not answer"
    assert len(caplog.messages) == 1
