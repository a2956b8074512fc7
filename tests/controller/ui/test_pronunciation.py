"""The real espeak-ng reads every scene in every language."""

import re

import pytest

from controller import i18n
from tests.conftest import IN_CI
from tests.support.espeak import needs_espeak, phonemes, spelt_out, with_symbols_read_aloud
from tests.support.scenes import SCENES

pytestmark = needs_espeak

ABBREVIATIONS = {"ok", "sd", "usb"}  # people spell these out too


def sentences_of(scenes):
    """All that the scenes say, with a plain name for every player: theirs are not our wording."""
    sentences = set()
    for scene in scenes:
        box = SCENES[scene]()
        names = sorted((player.name for player in box.context.people.roster), key=len)
        for sentence in (*box.loop.sentences(), *box.said()):
            for name in reversed(names):
                sentence = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", "Anna", sentence)
            sentences.add(sentence)
    return sorted(sentences)


@pytest.mark.parametrize("language", i18n.languages())
def test_no_word_is_spelt_out_and_no_symbol_is_read_aloud(language):
    i18n.set_language(language)
    share = slice(None) if IN_CI else slice(i18n.languages().index(language), None, 130)
    sentences = sentences_of(list(SCENES)[share])
    assert all(sounds.strip() for sounds in phonemes(sentences, language))
    words = set(re.findall(r"[^\W\d_]+(?:['\u2019][^\W\d_]+)*", " ".join(sentences)))
    spelt = {word for word in spelt_out(words, language) if word.lower() not in ABBREVIATIONS}
    assert (spelt, with_symbols_read_aloud(sentences, language)) == (set(), set())


@pytest.mark.parametrize("language", i18n.languages()[:: 1 if IN_CI else 5])
def test_the_checks_find_both_faults(language):
    assert spelt_out(["Anna", "Xkcd", "banana"], language) == {"Xkcd"}
    sentences = ["Anna (2).", "Anna = 2.", "Anna: -2.", "Anna 2 + 2."]
    assert with_symbols_read_aloud(sentences, language) == {"Anna = 2.", "Anna 2 + 2."}
