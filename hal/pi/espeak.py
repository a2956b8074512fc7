"""The box's synthesiser: espeak-ng, piped into aplay, on whichever USB speaker is plugged in.

Both run as programs, so that a crash in either leaves the game running. espeak-ng's licence
(GPL-3) also stays its own that way.
"""

import os
import re
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import IO

from hal.ports import NoSpeakerError, Utterance, VoiceError

SOUND_CARDS, SOUND_DEVICES = Path("/proc/asound"), Path("/dev/snd")
USB_STARTED_AT = 30.0  # seconds after boot. The game starts before the USB drivers are loaded.
WORDS_A_MINUTE = 165
FULL_AMPLITUDE = 150  # of espeak-ng's 200, near which it clips
# The shortest of espeak-ng's pauses that is longer than 40 ms at every pace, and at most 90 ms.
# A USB speaker that has gone to sleep loses the start of what it is sent.
LEAD_IN = "[[_:]] "
_VIETNAMESE = "[\u01a0-\u01b0\u1ea0-\u1ef9]"

Process = Popen[bytes]


def find_speaker(sound_cards: Path = SOUND_CARDS) -> str | None:
    """Return the ALSA name of the first USB sound card that can play, if there is one."""
    for playback in sorted(sound_cards.glob("card[0-9]*/pcm*p")):
        sound_card = playback.parent
        if (sound_card / "usbid").exists():
            return f"plughw:{sound_card.name.removeprefix('card')},{playback.name[3:-1]}"
    return None


def espeak_command(utterance: Utterance) -> list[str]:
    """Return the command that reads UTF-8 text from its input and writes WAV to its output."""
    rate, amplitude = WORDS_A_MINUTE * utterance.pace, FULL_AMPLITUDE * utterance.volume
    options = ["-v", utterance.language, "-s", f"{rate:.0f}", "-a", f"{amplitude:.0f}"]
    return ["espeak-ng", *options, "-b", "1", "--stdin", "--stdout"]


def pronounceable(text: str, language: str) -> str:
    """Rewrite what espeak-ng is known to misread."""
    # It reads Vietnamese letters as their code points.
    text = re.sub(_VIETNAMESE, lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)
    if language == "en":  # it takes the letter in "Robot A throws" for the article
        text = re.sub(r"(?<=\w )A(?= )", "[['eI]]", text)
    return re.sub(r"(?<=\d\.) ", "\n", text)  # in German, "2. bert" would be "zweite bert"


class Espeak:
    """Runs the two programs for each utterance, and looks for the speaker anew each time."""

    def __init__(self, speaker: Callable[[], str | None] = find_speaker) -> None:
        self._speaker = speaker
        self._running: dict[str, Process] = {}  # by program, the last of the pipeline first
        # espeak-ng takes longer to load than to speak, so the next one is started in advance.
        self._spare: Process | None = None
        self._command: list[str] = []

    def is_ready(self) -> bool:
        if time.monotonic() > USB_STARTED_AT:
            return True
        # The kernel lists a sound card a moment before udev lets us open its devices.
        return self._speaker() is not None and all(
            os.access(device, os.W_OK) for device in SOUND_DEVICES.glob("*C[0-9]*")
        )

    def start(self, utterance: Utterance) -> None:
        if (device := self._speaker()) is None:
            raise NoSpeakerError("there is no USB speaker", "plug one in")
        espeak = self._take_espeak(espeak_command(utterance))
        self._running = {"espeak-ng": espeak}
        assert espeak.stdin and espeak.stdout
        aplay = _launch(["aplay", "--quiet", "--device", device], espeak.stdout, DEVNULL)
        self._running = {"aplay": aplay, "espeak-ng": espeak}
        espeak.stdout.close()  # or espeak-ng would not notice if aplay died
        with suppress(BrokenPipeError), espeak.stdin:  # `is_speaking` reports a death
            text = LEAD_IN + pronounceable(utterance.text, utterance.language)
            espeak.stdin.write(text.encode())

    def is_speaking(self) -> bool:
        for program, process in self._running.items():
            if process.poll() is None:
                self._spare = self._spare or _launch(self._command, PIPE, PIPE)
                return True
            if process.returncode:
                raise self._failure(program, process)
        return False

    def stop(self) -> None:
        running, self._running = self._running, {}
        for process in running.values():
            _end(process)

    def close(self) -> None:
        if self._spare:
            _end(self._spare)
            self._spare = None

    def _take_espeak(self, command: list[str]) -> Process:
        """Return the spare espeak-ng if it is alive and has these options, or else a new one."""
        if self._spare and (command != self._command or self._spare.poll() is not None):
            self.close()
        spare, self._spare, self._command = self._spare, None, command
        return spare or _launch(command, PIPE, PIPE)

    def _failure(self, program: str, process: Process) -> VoiceError:
        if self._speaker() is None:
            return NoSpeakerError("the USB speaker was unplugged")
        # If espeak-ng fails, so does aplay for want of sound, and the first is the cause.
        if (espeak := self._running["espeak-ng"]).poll() and espeak.returncode > 0:
            program, process = "espeak-ng", espeak
        assert process.stderr
        complaint = " ".join(process.stderr.read().decode(errors="replace").split())
        return VoiceError(f"{program} ended with status {process.returncode}", complaint)


def _launch(command: list[str], stdin: IO[bytes] | int, stdout: int) -> Process:
    try:
        return Popen(command, stdin=stdin, stdout=stdout, stderr=PIPE)
    except OSError as error:
        fix = "run: sudo apt install espeak-ng alsa-utils"
        raise VoiceError(f"cannot run {command[0]} ({error.strerror})", fix) from None


def _end(process: Process) -> None:
    """Kill a process, close its pipes and wait for it, so that the speaker is free again."""
    with process:
        process.kill()
