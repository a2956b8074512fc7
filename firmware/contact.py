"""Debouncing, to the same figures as the buttons on the Pi's own pins."""

from time import ticks_diff

PRESS_US = 1_000  # how long a contact must stay closed to count as pressed
RELEASE_US = 12_000  # and open to count as released


class Contact:
    """One button. `down` is its debounced state."""

    def __init__(self, pin):
        self._pin = pin
        self._closed = self.down = not pin.value()
        self._since = 0

    def sample(self, now):
        """Read the pin; return whether `down` changed."""
        closed = not self._pin.value()
        if closed != self._closed:
            self._closed, self._since = closed, now
        if closed == self.down:
            return False
        if ticks_diff(now, self._since) < (PRESS_US if closed else RELEASE_US):
            return False
        self.down = closed
        return True
