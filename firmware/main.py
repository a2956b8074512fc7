"""The dicetable USB panel. MicroPython runs this file when the Pico starts."""

import select
import sys

import micropython
from panel import Panel


def ready(poll):
    for _ in poll.ipoll(0):  # unlike poll(), this allocates nothing
        return True
    return False


class Usb:
    """The serial port as bytes: the text streams would rewrite line endings."""

    def __init__(self):
        self._input, self._output = select.poll(), select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output.register(sys.stdout, select.POLLOUT)

    def read_byte(self):
        return sys.stdin.buffer.read(1) if ready(self._input) else b""

    def writable(self):
        return ready(self._output)

    def write(self, data):
        sys.stdout.buffer.write(data)


def main():
    panel = Panel(Usb())
    micropython.kbd_intr(-1)  # or one stray 0x03 would stop the panel
    try:
        while not panel.repl_wanted:
            panel.step()
    finally:
        micropython.kbd_intr(3)
        panel.rest()


main()
