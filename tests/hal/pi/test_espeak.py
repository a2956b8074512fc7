"""The real espeak-ng and aplay, with ALSA's file plug-in in place of a speaker."""

import os
import time
from array import array
from contextlib import closing

import pytest

from hal import voice as threaded
from hal.inbox import Inbox
from hal.pi import espeak
from hal.pi.espeak import Espeak, find_speaker
from hal.ports import NoSpeakerError, Utterance
from hal.voice import ThreadedVoice
from tests.support.espeak import needs_espeak, phonemes, sounds
from tests.support.processes import TIMEOUT

pytestmark = needs_espeak

HELLO = Utterance("Ann throws 5, 3.", "en", pace=1, volume=1)


class Speaker:
    """A voice, and what it plays."""

    def __init__(self, file):
        self.file, self.plugged_in, self.inbox = file, True, Inbox()
        self.voice = ThreadedVoice(Espeak(self.device), self.inbox)

    def device(self):
        return f"file:FILE={self.file},FORMAT=raw" if self.plugged_in else None

    def wait_for_wake(self):
        assert self.inbox.wait(time.monotonic() + TIMEOUT)

    def play(self, **changes):
        """Say something to its end, and return the samples."""
        self.file.write_bytes(b"")
        self.voice.say(HELLO._replace(**changes))
        self.wait_for_wake()
        return array("h", self.file.read_bytes())


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    monkeypatch.setattr(espeak, "USB_STARTED_AT", 0)
    monkeypatch.setattr(espeak, "SOUND_DEVICES", tmp_path)
    speaker = Speaker(tmp_path / "sound.raw")
    with closing(speaker.voice):
        yield speaker


@pytest.fixture
def replace_program(tmp_path, monkeypatch):
    def replace(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return tmp_path / name

    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    return replace


def test_language_pace_and_volume_reach_the_sound(speaker):
    usual = speaker.play()
    assert max(usual) > 10_000 and speaker.voice.fault is None
    assert speaker.play() == usual  # from the espeak-ng that was started in advance
    assert len(speaker.play(pace=1.25)) < 0.9 * len(usual)
    assert max(speaker.play(volume=0.2)) < 0.4 * max(usual)
    assert speaker.play(language="sv") != usual


@pytest.mark.parametrize(
    ("name", "read_as"),
    [("[[h@l'oU]]", "h@l'oU"), ("\x0150S Ann", "50S Ann"), ("<break/>", "break/")],
)
def test_a_name_is_never_markup(name, read_as):
    marked_up, plain = phonemes([name, read_as], "en")
    assert marked_up.split() == plain.split()


@pytest.mark.parametrize("pace", [0.8, 1, 1.25])
def test_a_sleeping_speaker_gets_a_moment_of_silence(speaker, pace):
    first_sound = next(at for at, sample in enumerate(speaker.play(pace=pace)) if abs(sample) > 50)
    assert 0.04 < first_sound / 22_050 < 0.09


@pytest.mark.parametrize("between", [" ", "\n"])
def test_a_german_sentence_that_ends_in_a_number_makes_no_ordinal(speaker, between):
    said = speaker.play(text=f"anna würfelt 2.{between}bert ist dran.", language="de")
    assert said == speaker.play(text="anna würfelt 2. Bert ist dran.", language="de")
    assert "tsvaIbErt" in sounds(["anna würfelt 2. bert ist dran."], "de")[0]


def test_a_robots_letter_is_not_the_article():
    assert sounds(["Robot A throws."], "en") == sounds(["Robot A, throws."], "en")


def test_a_vietnamese_name_is_read_as_a_word(speaker):
    assert speaker.play(text="Nguyễn Phương") == speaker.play(text="Nguyen Phuong")


def test_a_name_is_never_an_option_or_a_command(speaker, tmp_path):
    assert speaker.play(text=f"-w {tmp_path}/a; $(touch {tmp_path}/b)")
    assert list(tmp_path.iterdir()) == [speaker.file]


def test_a_speaker_can_be_plugged_in_at_any_time(speaker, caplog):
    speaker.plugged_in = False
    assert not speaker.play() and not speaker.play()
    assert isinstance(speaker.voice.fault, NoSpeakerError)
    assert caplog.messages == ["no speech: there is no USB speaker: plug one in"]
    speaker.plugged_in = True
    assert speaker.play() and speaker.voice.fault is None


def test_just_after_boot_speech_waits_for_the_speaker_and_play_does_not(speaker, monkeypatch):
    monkeypatch.setattr(espeak, "USB_STARTED_AT", time.monotonic() + TIMEOUT)
    speaker.plugged_in = False
    assert not speaker.play()
    assert speaker.voice.fault is None and speaker.voice.busy_until < 0
    speaker.plugged_in = True
    speaker.wait_for_wake()
    assert speaker.file.read_bytes()


def test_just_after_boot_speech_also_waits_for_udev(speaker, monkeypatch, tmp_path):
    monkeypatch.setattr(espeak, "USB_STARTED_AT", time.monotonic() + TIMEOUT)
    (tmp_path / "pcmC0D0p").symlink_to("opened")  # which not even root can write, until it exists
    assert not speaker.play() and speaker.voice.fault is None
    (tmp_path / "opened").touch()
    speaker.wait_for_wake()
    assert speaker.file.read_bytes()


@pytest.mark.parametrize("program", ["espeak-ng", "aplay"])
def test_a_program_that_dies_is_named_and_is_tried_again(speaker, replace_program, program):
    broken = replace_program(program, "echo broken >&2; exit 3")
    speaker.play()
    assert str(speaker.voice.fault) == f"{program} ended with status 3: broken"
    broken.unlink()
    speaker.play()  # which may still meet a broken one that was started in advance
    assert speaker.play() and speaker.voice.fault is None


def test_a_missing_program_says_what_to_install(speaker, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    speaker.play()
    assert "apt install espeak-ng alsa-utils" in str(speaker.voice.fault)


@pytest.mark.parametrize("stopped", [False, True])
def test_a_program_that_hangs_is_killed(speaker, replace_program, monkeypatch, tmp_path, stopped):
    monkeypatch.setattr(threaded, "time_allowed", lambda _: TIMEOUT if stopped else 0.5)
    os.mkfifo(tmp_path / "pid")
    replace_program("aplay", f"echo $$ >{tmp_path}/pid; exec sleep {TIMEOUT}")
    speaker.voice.say(HELLO)
    pid = int((tmp_path / "pid").read_text())
    if stopped:
        speaker.voice.stop()
    speaker.wait_for_wake()
    assert str(speaker.voice.fault) == ("None" if stopped else "the voice did not finish in time")
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_the_speaker_is_the_first_usb_sound_card_that_can_play(tmp_path):
    hdmi, microphone = ["card0/pcm0p"], ["card1/pcm0c", "card1/usbid"]
    for entry in hdmi + microphone:
        (tmp_path / entry).mkdir(parents=True)
    assert find_speaker(tmp_path) is None
    for entry in ("card2/pcm0p", "card2/usbid"):
        (tmp_path / entry).mkdir(parents=True)
    assert find_speaker(tmp_path) == "plughw:2,0"
