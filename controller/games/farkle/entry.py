"""What the catalogue offers of this game."""

from controller.art import tunes
from controller.games.farkle import text
from controller.games.farkle.rules import FARKLE, AllSixScore, LastRoundBegan
from controller.games.farkle.screen import FarkleScreen
from controller.games.farkle.script import keep
from controller.games.farkle.strategy import STRATEGY
from controller.i18n import N_
from controller.ui.banking.script import bank
from controller.ui.banking.text import TUNES, goal
from controller.ui.celebration import Cheer
from controller.ui.entry import Entry

ENTRY = Entry(
    FARKLE,
    N_("Farkle"),
    FarkleScreen,
    text.lessons,
    text.RULE_TEXTS,
    goal,
    emblem=(1, 5, 1, 4, 4, 4),
    strategy=STRATEGY,
    announce=text.announce,
    tunes={**TUNES, AllSixScore: tunes.ROUND_WON, LastRoundBegan: tunes.LAST_ROUND},
    # Translators: all six dice score. It is set twice the usual size up to 10 characters.
    celebrations={AllSixScore: Cheer(N_("All six!"))},
    record_labels=text.SCORING_LABELS,
    script_lines={"keep": keep, "bank": bank},
)
