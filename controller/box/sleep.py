"""Dims the display, puts it to sleep and switches the box off, while nobody plays."""

import logging
from collections.abc import Callable

from controller.box.outputs import Outputs
from controller.ui.context import Context
from hal.ports import NEVER, Brightness, Hardware

log = logging.getLogger(__name__)

DIM_AT = 0.8  # of the time until sleep
AWAKE_AT_LEAST = 3.0  # seconds left for the next press, however soon the settings say to sleep


class Sleep:
    """Times the steps from an idle box to one that is off."""

    def __init__(
        self,
        context: Context,
        hardware: Hardware,
        outputs: Outputs,
        idle_since: Callable[[], float],
        sleep_after: float,
        off_after: float,
    ) -> None:
        """Both delays are seconds from `idle_since()`, and 0 means never."""
        self.woke_at = -NEVER
        self._context, self._hardware, self._outputs = context, hardware, outputs
        self._idle_since = idle_since
        self._sleep_after = sleep_after or NEVER
        self._off_after = max(off_after or NEVER, AWAKE_AT_LEAST)

    def wake(self) -> None:
        """Bring the display back to full brightness."""
        if self._outputs.asleep:
            self._hardware.display.reset()
            self.woke_at = self._hardware.now()
        self._outputs.set_brightness(Brightness.FULL)

    def fade_at(self) -> float:
        """Return when the display next dims or goes dark."""
        if self._outputs.asleep or self._sleep_after == NEVER:
            return NEVER
        share = DIM_AT if self._outputs.brightness is Brightness.FULL else 1
        idle_for_long_enough = self._idle_since() + share * self._sleep_after
        return max(idle_for_long_enough, self.woke_at + share * AWAKE_AT_LEAST)

    def fade(self) -> None:
        full = self._outputs.brightness is Brightness.FULL
        self._outputs.set_brightness(Brightness.DIM if full else Brightness.OFF)

    def off_at(self) -> float:
        """Return when the box switches itself off."""
        menus = self._context.menus
        if self._off_after == NEVER or (menus and menus[-1].name == "off"):
            return NEVER
        return self._idle_since() + self._off_after

    def switch_off(self) -> None:
        from controller.screens.switch_off import SwitchingOff  # start-up never shows it

        log.info("nobody has played for %g s: switching off", self._off_after)
        self.wake()
        self._context.open(SwitchingOff(self._context, by_itself=True))
