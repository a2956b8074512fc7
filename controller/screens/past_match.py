"""What can be done from one match of the history."""

from controller.i18n import tr
from controller.screens.fairness import Fairness
from controller.store import Result
from controller.ui.components.item_list import Item
from controller.ui.context import Context
from controller.ui.menu import Menu
from controller.ui.question import Question


class PastMatchMenu(Menu):
    def __init__(
        self, context: Context, number: int, result: Result, faces: tuple[int, ...]
    ) -> None:
        """`faces` are the counts over all matches."""
        super().__init__(context)
        self._number, self._result, self._faces = number, result, faces

    def title(self) -> str:
        return tr("Match {number}", number=self._number)

    def items(self) -> list[Item]:
        return [
            Item(tr("Are the dice fair?"), lambda: self.open(Fairness(self.context, self._faces))),
            Item(tr("Undo the void") if self._result.void else tr("Void this match"), self._ask),
            self.done_item(),
        ]

    def _ask(self) -> None:
        if self._result.void:
            text = tr("Count it in the standings again?")
        else:
            text = tr("Void it? It will not count in the standings.")
        self.open(Question(self.context, self.title(), text, self._toggle_void))

    def _toggle_void(self) -> None:
        self.context.saver.set_void(self._result.key, not self._result.void)
        self.close()
