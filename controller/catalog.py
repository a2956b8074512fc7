"""The games that the box offers, in the home screen's order."""

from controller.screens.aces import AcesScreen
from controller.screens.high_dice import HighDiceScreen
from controller.screens.midnight import MidnightScreen
from controller.screens.play import PlayScreen
from controller.screens.poker import PokerScreen
from controller.screens.under_over import UnderOverScreen

_LIST: tuple[type[PlayScreen], ...] = (
    AcesScreen,
    PokerScreen,
    MidnightScreen,
    HighDiceScreen,
    UnderOverScreen,
)

SCREENS = {screen.game.name: screen for screen in _LIST}
GAMES = {name: screen.game for name, screen in SCREENS.items()}
