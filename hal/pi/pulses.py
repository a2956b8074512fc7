"""Software PWM for the buzzer, from a small process that sleeps while there is silence.

A Python thread would wait for the GIL whenever a frame is being drawn, and the tone would stutter.
lgpio's C thread does not, but it wakes 50 times a second even in silence.
"""

import os
import signal
import sys

from hal.pi import pulser


class Pulses:
    """Runs PWM on an output line. However this program ends, the line is left low."""

    def __init__(self, line: int) -> None:
        orders, self._pipe = os.pipe()
        os.set_blocking(self._pipe, False)
        try:
            self._process = os.posix_spawn(
                sys.executable,
                [sys.executable, "-I", "-S", pulser.__file__],
                os.environ,
                file_actions=[
                    (os.POSIX_SPAWN_DUP2, orders, pulser.ORDERS),
                    (os.POSIX_SPAWN_DUP2, line, pulser.LINE),
                ],
                # Signals are blocked, so it ends when the pipe closes and never during a pulse.
                setsigmask=(signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM),
            )
        finally:
            os.close(orders)

    def play(self, hertz: float, duty: float) -> None:
        """Change the tone without blocking. Raises OSError if the process has died or is stuck."""
        os.write(self._pipe, pulser.ORDER.pack(hertz, duty))

    def close(self) -> None:
        os.close(self._pipe)
        os.waitpid(self._process, 0)
