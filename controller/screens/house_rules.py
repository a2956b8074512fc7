"""The house rules for the next match of the chosen game."""

from functools import partial

from controller.ui.menu import Item, Menu


class HouseRules(Menu):
    title = "HOUSE RULES"

    def items(self) -> list[Item]:
        return [
            Item(
                name.upper(),
                partial(self._turn, name, 1),
                value.upper().replace("-", " "),
                partial(self._turn, name, -1),
            )
            for name, value in self.context.preferences.house_rules.items()
        ] + [Item("DONE", self.close)]

    def _turn(self, name: str, step: int) -> None:
        self.context.preferences.cycle_rule(name, step)
