"""One page of the home screen. The outer HOLD buttons leaf through the catalogue."""

from abc import abstractmethod

from controller.ui.frame import Frame
from controller.ui.screen import Screen
from hal.ports import WIDTH, Button

PREVIOUS, FEWER, MIDDLE_KEY, MORE, NEXT = range(5)


class HomePage(Screen):
    guards_roll = True

    @property
    def name(self) -> str:
        return "home"

    @abstractmethod
    def draw_body(self, frame: Frame) -> None: ...

    @abstractmethod
    def keys(self) -> tuple[str, str, str]:
        """The labels of the three inner buttons."""

    @abstractmethod
    def adjust(self, slot: int) -> None:
        """One of the three inner buttons was pressed."""

    def draw(self, frame: Frame) -> None:
        frame.header(self.context.preferences.chosen.title)
        frame.clickable(0, 0, WIDTH, frame.keys_row, Button.ROLL)
        if notice := self.context.saver.notice:
            frame.paragraph(notice.upper(), foot=frame.keys_row + 1)
        else:
            self.draw_body(frame)
        frame.keys(["◀", *self.keys(), "▶"])

    def lights(self) -> frozenset[Button]:
        return frozenset({Button.ROLL})

    def press(self, button: Button) -> None:
        self.context.saver.dismiss_notice()
        super().press(button)

    def scroll(self, step: int) -> None:
        self.context.preferences.cycle_game(step)

    def hold(self, slot: int) -> None:
        if slot in (PREVIOUS, NEXT):
            self.scroll(1 if slot == NEXT else -1)
        else:
            self.adjust(slot)
