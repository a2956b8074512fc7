"""Paints Midnight: five dice over their buttons, and the sixth stacked on the fifth."""

from collections.abc import Mapping
from typing import NamedTuple

from controller.content.tabletop import DieState, Stage, Tabletop
from controller.i18n import tr, trc
from controller.oled import dice
from controller.oled.frame import Frame
from controller.oled.hands import odds, paint_hands
from controller.oled.layout import BODY, DICE_ROW, LEFT, slot_x
from controller.oled.names import tag
from controller.oled.sprites import row
from controller.oled.tabletop import die_sprite, draw_warning
from hal.ports import HOLDS

FIFTH, SIXTH = 4, 5  # the places of the two dice that share the last button
_TEXT_ENDS = slot_x(FIFTH) - 2


class Progress(NamedTuple):
    """What the dice held so far come to."""

    needed: Mapping[int, bool]  # the 1 and the 4, and whether each is held
    others: int  # the total of the other dice held
    hopeless: bool  # too many others are held for both to fit
    has_joystick: bool


def paint(frame: Frame, table: Tabletop) -> None:
    paint_hands(frame, table, _draw_turn, _draw_to_beat)


def _draw_turn(frame: Frame, table: Tabletop) -> None:
    sprites = [
        dice.die(die.face, dice.MEDIUM, solid=True)
        if die.state is DieState.KEPT
        else die_sprite(table, place)
        for place, die in enumerate(table.dice)
    ]
    frame.over_buttons(sprites[:SIXTH])
    inset = (dice.LARGE - sprites[SIXTH].width) // 2
    frame.put(sprites[SIXTH], slot_x(FIFTH) + inset, BODY + 1 + inset)
    frame.clickable(slot_x(FIFTH), BODY, dice.LARGE, dice.LARGE, HOLDS[FIFTH], long=True)
    _draw_progress(frame, table)
    if table.warning:
        draw_warning(frame, table, _TEXT_ENDS)
    elif table.notes:
        banner = frame.font.label(table.notes[0].wordings[0], solid=True)
        frame.put(banner, LEFT, DICE_ROW - 1 - banner.height)
    elif table.stage is Stage.PLAY and not table.tumbling:
        chance, y = odds(table), frame.second_line + (not frame.large)
        frame.write(chance, LEFT, y)
        if table.dice[SIXTH].state is not DieState.KEPT:
            how = tr("▲ or long 5→") if table.detail.has_joystick else tr("Press 5 long→")
            frame.write(tr("Long 5→") if chance else how, _TEXT_ENDS, y, "right")


def _draw_to_beat(frame: Frame, table: Tabletop) -> None:
    if table.ranking:
        leader = table.ranking[0]
        name, score = tag(table.who(leader), frame.font, 44), table.hand(leader).points
        # Translators: this player is ahead for now, and has not won.
        text = trc("during a round", "{name} leads: beat {score}", name=name, score=score)
    else:
        # Translators: nobody has scored in this round so far.
        text = tr("Nothing to beat yet")
    frame.lines([text], BODY if frame.large else BODY + 2)


def _draw_progress(frame: Frame, table: Tabletop) -> None:
    progress: Progress = table.detail
    size, y = (dice.TINY, BODY) if frame.large else (dice.SMALL, BODY + 2)
    needed = row(*(dice.die(face, size, solid=held) for face, held in progress.needed.items()))
    frame.put(needed, LEFT, BODY)
    x = needed.width + 3
    if progress.others:
        frame.write("=0" if progress.hopeless else f"+{progress.others}", x, y)
    elif not table.ranking and not all(progress.needed.values()):
        # Translators: follows a picture of a 1 and a 4. At most 12 characters.
        frame.write(tr("are needed"), x, y)
    if table.ranking:
        to_beat = table.hand(table.ranking[0]).points
        frame.write(
            trc("score more than", "Beat {score}", score=to_beat), _TEXT_ENDS - 2, y, "right"
        )
