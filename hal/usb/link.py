"""The USB panel as the product sees it."""

from collections.abc import Iterator
from contextlib import contextmanager

from hal.ports import Button, Buttons


class UsbPanel:
    def light(self, lit: frozenset[Button]) -> None:
        self._lit = lit

    def tone(self, hertz: int) -> None:
        self._hertz = hertz


@contextmanager
def open_panel(port: str, buttons: Buttons) -> Iterator[UsbPanel]:
    yield UsbPanel()
