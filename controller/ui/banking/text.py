"""The words and tunes that push-your-luck games share."""

from controller.art import tunes
from controller.i18n import tr, trn
from controller.play.sound import EventTunes
from controller.play.who import Who
from controller.rules.activity import Rules
from controller.rules.banking import LostTurn, target

TUNES: EventTunes = {LostTurn: tunes.TURN_LOST}


def goal(rules: Rules) -> str:
    return tr("To {points}", points=target(rules))


def banked_words(who: Who, points: int) -> str:
    return trn("{name} banks {count} point.", "{name} banks {count} points.", points, name=who.name)


def lost_words(who: Who, points: int) -> str:
    if not points:
        return tr("{name} gets no points.", name=who.name)
    return trn("{name} loses {count} point.", "{name} loses {count} points.", points, name=who.name)
