"""All that the loop knows of a screen."""

from abc import ABC, abstractmethod

from controller.ui.frame import Frame
from hal.ports import NEVER, Button


class View(ABC):
    """A screen must write `draw` and `press`, and may override the rest."""

    guards_roll = False  # a doubled ROLL counts once; menus leave this off, to be leafed quickly
    is_list = False  # it marks a line of its own, and a joystick's push chooses that
    takes_bare_buttons = False  # the joystick moves no cursor, and a release is redrawn too
    takes_text = False  # a laptop's keys type, and `type` hears them

    @property
    def name(self) -> str:
        """As a script's `state` gives it."""
        return "menu"

    @property
    def moves_until(self) -> float:
        """The loop draws frame after frame until then."""
        return -NEVER

    @property
    def times_out_at(self) -> float:
        return NEVER

    @abstractmethod
    def draw(self, frame: Frame) -> None: ...

    @abstractmethod
    def press(self, button: Button) -> None: ...

    def long_press(self, button: Button) -> None:
        """The button whose press this screen has just had is still down."""

    def type(self, text: str) -> None:
        """See `takes_text`."""

    def ignores(self, button: Button, at: float) -> bool:
        return False

    def lights(self) -> frozenset[Button]:
        return frozenset()

    def opened(self) -> None:
        """It has come on show. Ask for things here: a constructor only sets fields."""

    def time_out(self) -> None:
        """See `times_out_at`."""

    def report(self) -> dict[str, object] | None:
        """Fields of `state` in place of the match's, for an activity that has no match."""
        return None
