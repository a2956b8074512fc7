"""The box in a terminal, played with the keyboard and the mouse."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from blessed.keyboard import Keystroke

from hal.ports import HEIGHT, WIDTH, Brightness, Button, Click, Hardware, Press, Typed
from hal.sim import cells
from hal.sim.box import SimBox
from hal.sim.keystrokes import KeyEvent, KeyPhase, key_event
from hal.sim.layouts import Layouts
from hal.sim.model import CLASSIC, QUIT, Model
from hal.sim.strokes import KeyTap, Strokes
from hal.sim.tty import HUNG_UP, Tty, find_terminal

POLL_EVERY = 0.1  # for a new size, a log line or the end; a press does not wait for this
CTRL_C, CTRL_D, CTRL_L, CTRL_Z, CTRL_BACKSLASH = "\x03", "\x04", "\x0c", "\x1a", "\x1c"
MOUSE_TAPS = {
    "MOUSE_RIGHT": Button.MENU,
    "MOUSE_SCROLL_UP": Button.UP,
    "MOUSE_SCROLL_DOWN": Button.DOWN,
}


class Terminal(SimBox):
    """Draws the box in characters, and turns keystrokes and clicks into events."""

    frame_every = 1 / 30  # half the window's rate, for slow SSH links

    def __init__(self, model: Model, tty: Tty) -> None:
        super().__init__(model)
        self._tty = tty
        self._kinds = cells.usable(sys.stdout.encoding)
        self._size = (0, 0)
        self._rows: list[str] = []
        self._placed: tuple[cells.Cells, int, int] | None = None  # with its left column and top row
        self._layouts = Layouts()
        self._strokes = Strokes()
        self._quitting = False

    def paint(self) -> None:
        columns, rows = self._size
        faint = self.brightness is Brightness.FULL and self.level < 0.5  # a terminal has two levels
        brightness = Brightness.DIM if faint else self.brightness
        for kind in self._kinds:
            width, height = kind.needs
            if width <= columns and height <= rows:
                left, top = (columns - width) // 2, (rows - height) // 2
                box = cells.draw(kind, self.model, self.labels, self.frame, brightness, self.lit)
                self._rows = [""] * top + [" " * left + row for row in box]
                self._placed = (kind, left, top)
                break
        else:
            self._rows = cells.too_small(self._kinds, self.labels, columns, rows)
            self._placed = None
        self.visible = self._placed is not None
        self._send()

    def poll(self) -> float:
        # A serial console reports a size of 0 unless someone has set one.
        size = (self._tty.term.width or 80, self._tty.term.height or 24)
        if size != self._size:
            self._size = size
            self._tty.invalidate()
            self.paint()
        else:
            self._send()
        return POLL_EVERY

    def want_text(self, wanted: bool) -> None:
        super().want_text(wanted)
        self._tty.want_text(wanted)
        self.release_all(time.monotonic(), "key")  # no release is reported during typing

    def _send(self) -> None:
        """Draw the box, with the log's latest line below it."""
        note = "".join(
            c if c.isascii() and c.isprintable() else "?" for c in self._tty.log.last_line
        )
        self._tty.draw([*self._rows, note[: self._size[0] - 1]])

    def read_input(self) -> None:
        """Read until closed. It has its own thread, so a busy loop does not skew strokes' times."""
        try:
            while not self.closed:
                timeout = min(POLL_EVERY, self._strokes.due - time.monotonic())
                stroke = self._tty.term.read_key(max(0.0, timeout))
                now = time.monotonic()
                self._tap(self._strokes.settle(now))
                if stroke.name == "FOCUS_OUT":  # the releases will go to another window
                    self.release_all(now)
                elif stroke.name and stroke.name.startswith("MOUSE_"):
                    self._take_mouse(stroke, now)
                elif stroke and (key := key_event(stroke, self._layouts)):
                    self._take_key(key, now)
        except HUNG_UP:
            pass
        finally:
            self.closed = True

    def _take_key(self, key: KeyEvent, now: float) -> None:
        source = f"key {key.name}"
        if self.closed:
            return
        if key.phase is KeyPhase.UP:
            self.release(source, now)
            self.closed = self.closed or (self._quitting and key.name == QUIT)
        elif key.name in (CTRL_C, CTRL_D, CTRL_L, CTRL_Z, CTRL_BACKSLASH):
            self._obey_control(key.name, now)
        elif self.typing and key.text:
            self._tap(self._strokes.interrupt())
            self.put(Typed(key.text, now))
        elif key.phase is KeyPhase.STROKE:
            self._tap(self._strokes.take(key.name, now, self.long_after))
        elif key.name == QUIT and not self.typing and not self._quitting:
            self._quitting = True  # not at once, or Q's release would be typed into the shell
        elif key.phase is KeyPhase.DOWN or key.name == QUIT:
            self.strike(key.name, now, source)

    def _tap(self, taps: list[KeyTap]) -> None:
        for key, at, long in taps:
            if not long:
                self.strike(key, at)
            elif not self.typing and (button := self.model.keys.get(key)):
                self.put(Press(button, at, long=True))

    def _obey_control(self, key: str, now: float) -> None:
        """Act on a Ctrl key. Under kitty's protocol the kernel sends no signal for it, so we do."""
        if key == CTRL_L:
            self._tty.invalidate()
        elif key == CTRL_C:
            signal.raise_signal(signal.SIGINT)
        elif key != CTRL_Z:
            self.closed = True
        elif sys.platform != "win32":
            self.release_all(now)
            os.kill(0, signal.SIGTSTP)  # to the whole job, or `make` would keep the terminal

    def _take_mouse(self, stroke: Keystroke, now: float) -> None:
        name, placed = stroke.name or "", self._placed
        if name.endswith("_RELEASED"):
            self.release("mouse", now)
        elif name in MOUSE_TAPS:
            self.put(Press(MOUSE_TAPS[name], now))
        elif name == "MOUSE_LEFT" and placed:
            kind, left, top = placed
            column, row = stroke.mouse_xy[0] - left, stroke.mouse_xy[1] - top
            x, y = kind.pixel_at(column, row)
            if button := cells.button_at(kind, self.model, column, row):
                self.press("mouse", button, now)
            elif 0 <= x < WIDTH and 0 <= y < HEIGHT:
                self.put(Click(x, y, now))


@contextmanager
def open_terminal(model: Model = CLASSIC) -> Iterator[Hardware]:
    """Yield the terminal as hardware. Raises HardwareError if there is no terminal."""
    tty = Tty(find_terminal())
    box = Terminal(model, tty)
    reader = threading.Thread(target=box.read_input, name="keys", daemon=True)
    with tty.taken_over():
        box.poll()
        reader.start()
        try:
            yield box.hardware()
        finally:
            box.closed = True
            reader.join(2 * POLL_EVERY)  # or it could read a key meant for the shell
