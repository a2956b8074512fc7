"""Menus, lessons and notices."""

from unittest.mock import patch

from hal.ports import HOLDS, Button, NoSpeakerError
from tests.support.listening import speaking_box
from tests.support.playing import Box, started
from tests.support.scenes.steps import ALL_RULES, not_saving, stand


def self_test(**options):
    return Box(down_at_start=frozenset({Button.MENU}), **options).do("up menu; wait 2")


def _without_a_speaker():
    box, voice = speaking_box()
    voice.fail(NoSpeakerError("there is no USB speaker"))
    return box.do("wait 0.1")


def five_languages():
    """The list is fixed here, so that adding a language changes no picture."""
    names = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "sv": "Svenska"}
    with patch("controller.i18n.language_names", return_value=names):
        return Box().do("menu; hold 3")


SCENES = {
    "pause": lambda: started("aces").do("menu"),
    "pause-house-rules": lambda: started("poker", **ALL_RULES).do("menu; hold 1"),
    "pause-not-saving": lambda: not_saving().do("menu"),
    "quit": lambda: started("aces").do("menu").pick("QUIT MATCH"),
    "home-menu": lambda: Box().do("menu"),
    "pause-take-back": lambda: stand(started("poker", 2, "55332")).do("menu; hold 2"),
    "options-speech": lambda: Box().do("menu").pick("OPTIONS").pick("SPEECH").roll(),
    "no-speaker": _without_a_speaker,
    "options": lambda: Box().do("menu").pick("OPTIONS").do("hold 2 2 4"),
    "language": five_languages,
    "house-rules": lambda: Box().do("hold 5; menu").pick("HOUSE RULES").do("hold 2 5"),
    "house-rules-chips": lambda: Box().do("hold 5; menu").pick("HOUSE RULES").do("hold 5 5 2"),
    "how-to-play": lambda: Box().do("menu").pick("HOW TO PLAY"),
    "ladder": lambda: Box().do("hold 5; menu").pick("HOW TO PLAY").roll(2),
    "ladder-cards": lambda: Box("poker", faces="cards").do("menu").pick("HOW TO PLAY").roll(3),
    "self-test": lambda: self_test().do("hold 1 2; down hold 4; wait 0.1"),
    "self-test-joystick": lambda: self_test(joystick=True).tap(Button.LEFT),
    "stuck": lambda: Box(down_at_start=frozenset(HOLDS[1:3])),
    "switch-off": lambda: Box().do("menu").pick("SWITCH OFF").pick("YES"),
}
