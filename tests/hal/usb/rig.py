"""The real firmware on real MicroPython, behind a pty. Tests and the benchmark share it."""

import os
import select
import shutil
import subprocess
import time
from pathlib import Path

from serial.tools.list_ports_common import ListPortInfo

from hal.inbox import Inbox
from hal.usb.devices import PICO
from hal.usb.protocol import COLUMNS
from tests.support.paths import ROOT

FIRMWARE = ROOT / "firmware"
ON_PICO = Path(__file__).parent / "on_pico"
MICROPYTHON = shutil.which("micropython")
NO_MICROPYTHON = "needs `micropython` on PATH (conda-forge has it)"
ENVIRONMENT = {"MICROPYPATH": f"{ON_PICO}:{FIRMWARE}"}
GIVE_UP = 20  # seconds; only a failing test waits this long


def bits(buttons):
    return sum(1 << i for i, button in enumerate(COLUMNS) if button in buttons)


def read_some(fd):
    assert select.select([fd], [], [], GIVE_UP)[0], "nothing came"
    data = os.read(fd, 4096)
    assert data, "the other end has gone"
    return data


class Changes(Inbox):
    """An inbox without the edges that only say that a button is still down."""

    def __init__(self):
        super().__init__()
        self._down = {}

    def put(self, edge):
        if edge.down != self._down.get(edge.button):
            self._down[edge.button] = edge.down
            super().put(edge)


def next_events(inbox):
    events = inbox.wait(time.monotonic() + GIVE_UP)
    assert events, "no edge came"
    return events


class Cable:
    """A pty, left to echo as a new serial port does. `far` is the device's end."""

    def __init__(self):
        # The near end stays open too, as a Pico sees no end of file when the host closes.
        self.far, self.near = os.openpty()
        self.path = os.ttyname(self.near)

    def unplug(self):
        if self.far is not None:
            os.close(self.far)
            os.close(self.near)
            self.far = None


class Pico(Cable):
    def __init__(self, held=()):
        super().__init__()
        self.held = set(held)
        self._start()

    def _start(self):
        buttons, self._buttons = os.pipe()
        self._outputs, outputs = os.pipe()
        self._shown = b""
        self.process = subprocess.Popen(
            [MICROPYTHON, FIRMWARE / "main.py"],
            stdin=self.far,
            stdout=self.far,
            pass_fds=(buttons, outputs),
            env={**ENVIRONMENT, "WIRES": f"{bits(self.held)} {buttons} {outputs}"},
        )
        os.close(buttons)
        os.close(outputs)
        self.wait_until_showing("-------", 0)

    def _stop(self):
        self.process.kill()
        self.process.wait(60)
        os.close(self._buttons)
        os.close(self._outputs)

    def reset(self, held=()):
        """Start the firmware afresh while the port stays, as a soft reset does."""
        self._stop()
        self.held = set(held)
        self._start()

    def unplug(self):
        if self.far is not None:
            self._stop()
        super().unplug()

    def set(self, button, down):
        (self.held.add if down else self.held.discard)(button)
        os.write(self._buttons, bytes([bits(self.held)]))

    def wait_until_showing(self, lights, hertz=None):
        """Wait for these lights, and this tone if one is given, to be the latest state."""
        while True:
            if self._shown and not select.select([self._outputs], [], [], 0)[0]:
                shown, tone = self._shown.decode().split()
                if shown == lights and hertz in (None, int(tone)):
                    return
            self._shown = read_some(self._outputs).splitlines()[-1]


class Sockets:
    """A made-up /dev and port list, in place of the machine's own."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.listed = 0
        self._ids = {}
        self._cables = []
        monkeypatch.setattr("hal.usb.devices.DEV", str(folder))
        monkeypatch.setattr("serial.tools.list_ports.comports", self._comports)

    def plug(self, cable, name="ttyACM0", usb_id=PICO):
        self._cables.append(cable)
        self._ids = {**self._ids, name: usb_id}
        (self.folder / "new").symlink_to(cable.path)
        (self.folder / "new").replace(self.folder / name)
        return cable

    def unplug(self, name="ttyACM0"):
        self._ids = {other: usb_id for other, usb_id in self._ids.items() if other != name}
        path = str((self.folder / name).readlink())
        (self.folder / name).unlink()
        next(c for c in self._cables if c.path == path and c.far is not None).unplug()

    def close(self):
        for cable in self._cables:
            cable.unplug()

    def _comports(self):
        self.listed += 1
        ports = []
        for name, usb_id in self._ids.items():
            ports.append(ListPortInfo(str(self.folder / name), skip_link_detection=True))
            ports[-1].vid, ports[-1].pid = usb_id
        return ports
