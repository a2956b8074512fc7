"""What the catalogue offers of this game. Its pages are loaded when they are first opened."""

from controller.art import tunes
from controller.games.yatzy import text
from controller.games.yatzy.rules import YATZY, EarnedBonus
from controller.games.yatzy.screen import YatzyScreen
from controller.games.yatzy.script import score
from controller.games.yatzy.strategy import STRATEGY
from controller.i18n import N_
from controller.ui.context import Context
from controller.ui.entry import Entry
from controller.ui.view import View


def _cards(context: Context) -> View:
    from controller.games.yatzy.pages import ScoreCards

    return ScoreCards(context)


def _coach(context: Context) -> View:
    from controller.games.yatzy.pages import Coach

    return Coach(context)


ENTRY = Entry(
    YATZY,
    N_("Yatzy"),
    YatzyScreen,
    text.lessons,
    text.RULE_TEXTS,
    text.goal,
    emblem=(6, 6, 6, 6, 6),
    strategy=STRATEGY,
    announce=text.announce,
    tunes={EarnedBonus: tunes.ROUND_WON},
    record_labels=text.CARD_LABELS,
    menu_items=((N_("Cards"), _cards),),
    after_match=((N_("Review"), _coach),),
    script_lines={"score": score},
)
