"""The real espeak-ng, asked how it pronounces things."""

import os
import re
import shutil
import subprocess

import pytest

from hal.pi.espeak import espeak_command
from hal.ports import Utterance
from hal.voice import without_markup
from tests.support.processes import TIMEOUT

needs_espeak = pytest.mark.skipif(
    not (shutil.which("espeak-ng") and shutil.which("aplay")),
    reason="espeak-ng and alsa-utils are not installed",
)

_DIVIDER = "987654"  # a number that no text here has
# Punctuation that only shapes the voice, or that belongs to a word or a number.
_NOT_A_SYMBOL = r"[\w\s]|(?<=[\w)])[.,:;!?]+(?!\S)|(?<=[^\W\d])[-'\u2019](?=\w)|(?<=\d)[.,](?=\d)"
_SIGN = r"(?<!\w)[-+](?=\d)"


def phonemes(texts, language, trace=False):
    """Render each text with the box's own options, in one process, and return its phonemes."""
    command = espeak_command(Utterance("", language, pace=1, volume=1))
    command = [word for word in command if word not in ("--stdin", "--stdout")]  # line by line
    lines = "".join(f"{_DIVIDER}\n{without_markup(text)}\n" for text in ["", *texts])
    done = subprocess.run(
        [*command, "-X" if trace else "-x", "-w", os.devnull],
        input=f"{lines}{_DIVIDER}\n".encode(),
        capture_output=True,
        check=True,
        timeout=TIMEOUT,
    )
    assert not done.stderr, done.stderr
    output = done.stdout.decode(errors="replace").splitlines()
    divider = next(line for line in output if line.count(" ") > 2 and not re.search(r"\[", line))
    parts = "\n".join(output).split(divider)[2:-1]
    assert len(parts) == len(texts)
    return parts


def spelt_out(words, language):
    """Those of the words that are read letter by letter."""
    words = [word for word in words if len(word) > 1]
    traces = phonemes(words, language, trace=True)
    return {
        word
        for word, trace in zip(words, traces, strict=True)
        if len(re.findall(r"^Found: '_?[^\W\d_]'", trace, re.MULTILINE)) > 1
    }


def with_symbols_read_aloud(sentences, language):
    """Those of the sentences that get shorter to the ear when their symbols are taken out."""
    kept = re.compile(f"({_NOT_A_SYMBOL}|{_SIGN})|.")
    pairs = [(text, kept.sub(lambda found: found[1] or " ", text)) for text in sentences]
    pairs = [(text, plain) for text, plain in pairs if text != plain]
    rendered = phonemes([text for pair in pairs for text in pair], language)
    sounds = [len(re.sub(r"\(\w+\)|[\s',_:!|;#-]", "", each)) for each in rendered]
    lengths = zip(pairs, sounds[::2], sounds[1::2], strict=True)
    return {text for (text, _), heard, plain in lengths if heard > plain + 1}
