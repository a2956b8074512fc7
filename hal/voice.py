"""The Voice port over any synthesiser, which gets a thread so that it can never delay a press."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from hal.ports import NEVER, Buttons, Utterance, VoiceError, Wake

log = logging.getLogger(__name__)

# All in seconds.
POLL_EVERY = 0.02  # only while there is something to say
FIRST_RETRY = 0.2  # of a synthesiser that is not ready
# A synthesiser that takes longer than this has hung. Digits, the slowest text, need half of it.
LONGEST_START, LONGEST_CHARACTER = 5.0, 0.3
LONGEST_CALL = 20.0  # a PC's first call lists its voices, which can take several seconds
CLOSING_TIME = 1.0

BACKOFF = 1.3  # each retry waits this much longer, since most boxes never get a speaker

_MARKUP = "[]<>\\"  # espeak-ng and macOS obey [[...]], and Windows obeys <...> and \...\


class Synthesiser(Protocol):
    """Says one utterance at a time. Only the voice's thread calls it. It may raise VoiceError."""

    def is_ready(self) -> bool:
        """False while it or its speaker may still be starting up, so that speech should be kept."""

    def start(self, utterance: Utterance) -> None: ...

    def is_speaking(self) -> bool: ...

    def stop(self) -> None:
        """Fall silent. This follows every `start`, however the utterance ended."""

    def close(self) -> None: ...


def without_markup(text: str) -> str:
    """Blank out every character that a synthesiser could take for a command.

    Line breaks stay, since they tell a sentence that ends in "2." from the German ordinal.
    """
    return "".join(c if c == "\n" or (c.isprintable() and c not in _MARKUP) else " " for c in text)


def time_allowed(utterance: Utterance) -> float:
    return LONGEST_START + LONGEST_CHARACTER * len(utterance.text) / utterance.pace


class ThreadedVoice:
    """Queues utterances for a synthesiser, and wakes the loop when it falls silent or fails."""

    def __init__(self, synthesiser: Synthesiser, buttons: Buttons) -> None:
        self.busy_until = -NEVER
        self._synthesiser, self._buttons = synthesiser, buttons
        self._fault: VoiceError | None = None
        self._queue: deque[Utterance] = deque()  # the first stays in it while it is being said
        self._changed = threading.Condition()
        self._closed = False
        self._working_since = NEVER  # when the thread last stopped waiting
        self._thread = threading.Thread(target=self._speak_until_closed, name="voice", daemon=True)
        self._thread.start()

    @property
    def fault(self) -> VoiceError | None:
        # The thread cannot report a call that never returns.
        if time.monotonic() > self._working_since + LONGEST_CALL:
            self._note(VoiceError("the voice does not answer"))
        return self._fault

    def say(self, utterance: Utterance) -> None:
        with self._changed:
            self._queue.append(utterance._replace(text=without_markup(utterance.text)))
            if not self._fault:  # nobody should wait for a voice that is likely to fail again
                self.busy_until = max(self.busy_until, time.monotonic()) + time_allowed(utterance)
            self._changed.notify_all()

    def stop(self) -> None:
        with self._changed:
            self._queue.clear()
            self.busy_until = -NEVER
            self._changed.notify_all()

    def close(self) -> None:
        self._closed = True
        self.stop()
        self._thread.join(CLOSING_TIME)

    def _speak_until_closed(self) -> None:
        while utterance := self._next():
            try:
                self._speak(utterance)
            except VoiceError as error:
                self._note(error)
                self.stop()
            self._remove(utterance)
        self._synthesiser.close()

    def _next(self) -> Utterance | None:
        """Wait for something to say. Returns None once the voice is closed."""
        with self._changed:
            self._happens(lambda: bool(self._queue) or self._closed)
            return None if self._closed else self._queue[0]

    def _speak(self, utterance: Utterance) -> None:
        """Say an utterance to its end, unless it is stopped."""

        def stopped() -> bool:
            return not self._queue or self._queue[0] is not utterance

        pause = FIRST_RETRY
        while not self._synthesiser.is_ready():
            if self.busy_until > -NEVER:
                self.busy_until = -NEVER
                self._wake_loop()
            if self._happens(stopped, pause):
                return
            pause *= BACKOFF
        try:
            self._synthesiser.start(utterance)
            deadline = time.monotonic() + time_allowed(utterance)
            while not self._happens(stopped, POLL_EVERY):
                if not self._synthesiser.is_speaking():
                    self._fault = None
                    return
                if time.monotonic() > deadline:
                    raise VoiceError("the voice did not finish in time")
        finally:
            with suppress(VoiceError):
                self._synthesiser.stop()

    def _happens(self, condition: Callable[[], bool], within: float | None = None) -> bool:
        with self._changed:
            self._working_since = NEVER
            happened = self._changed.wait_for(condition, within)
            self._working_since = time.monotonic()
        return happened

    def _note(self, fault: VoiceError) -> None:
        if str(fault) != str(self._fault):
            log.warning("no speech: %s", fault)
        self._fault = fault

    def _remove(self, utterance: Utterance) -> None:
        with self._changed:
            if self._queue and self._queue[0] is utterance:
                self._queue.popleft()
            if not self._queue:
                self.busy_until = -NEVER
                self._wake_loop()

    def _wake_loop(self) -> None:
        self._buttons.put(Wake(time.monotonic()))
