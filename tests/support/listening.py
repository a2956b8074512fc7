"""A box that speaks on the mock's clock."""

from hal.ports import NEVER, Wake
from tests.support.playing import Box

SECONDS_A_WORD = 0.35


class MockVoice:
    """The Voice port. It keeps what it is given, and takes as long over it as a real one."""

    def __init__(self, mock):
        self.utterances = []
        self.cut_short = []  # the texts that were stopped before their end
        self.fault = None
        self.mock = mock
        self._ends_at, self._heard = -NEVER, 0

    @property
    def busy_until(self):
        return self._ends_at if self.mock.time < self._ends_at else -NEVER

    def say(self, utterance):
        self.utterances.append(utterance._replace(text=utterance.text.replace("\n", " ")))
        seconds = SECONDS_A_WORD * len(utterance.text.split())
        self._ends_at = max(self._ends_at, self.mock.time) + seconds

    def stop(self):
        if self.busy_until > -NEVER:
            self.cut_short.append(self.utterances[-1].text)
        self._ends_at = -NEVER

    def fail(self, fault):
        self.fault, self._ends_at = fault, -NEVER
        self.mock.put(Wake(self.mock.time))

    def heard(self):
        """All that was said since this was last asked."""
        start, self._heard = self._heard, len(self.utterances)
        return " ".join(utterance.text for utterance in self.utterances[start:])


def give_voice(box, speech="everything"):
    """Give a Box a voice, set the speech option, and return the voice."""
    voice = MockVoice(box.mock)
    box.loop.hardware.voice = lambda: voice
    box.context.choose_speech(speech)
    box.loop.draw()
    box.loop.settle()
    return voice


def speaking_box(*arguments, speech="everything", **options):
    """Return a new Box, and its voice."""
    box = Box(*arguments, **options)
    return box, give_voice(box, speech)
