"""Python loads this into the guest's service, to press its buttons and read its display.

The unit's own command runs unchanged, on the real gpiozero, luma and smbus2. Orders come
through one named pipe and answers leave through another.
"""

import atexit
import ctypes
import errno
import os
import socket
import subprocess
import threading
import time
from pathlib import Path

from oled_model import OledModel
from wire import Wire

FOLDER = Path(os.environ["CACHE_DIRECTORY"])
chip = ctypes.CDLL(os.environ["LD_PRELOAD"])
wire = Wire(OledModel(), chip.chip_level)
installed = wire.installed()
installed.__enter__()


def tap(pin):
    for grounded in (True, False):
        chip.chip_ground(int(pin), grounded, ctypes.c_uint64(0))
        time.sleep(0.1)


def look():
    return wire.oled.picture().tobytes().hex()


def jam():
    """Make the next transfer to the display hang, while every other thread runs on."""
    wire.after_write = lambda length: threading.Event().wait()


def reach(path):
    os.close(os.open(path, os.O_RDWR | os.O_NOCTTY | os.O_NONBLOCK))


def speak(device):
    """Run espeak-ng and aplay inside the service's sandbox."""
    pipeline = f"set -o pipefail; espeak-ng -v sv --stdout hej | aplay -q -D plug{device}"
    return "failed" if subprocess.run(["bash", "-c", pipeline], timeout=50).returncode else None


def make_ip_socket():
    socket.socket(socket.AF_INET).close()


def obey():
    while True:
        name, *arguments = (FOLDER / "order").read_text().split()
        try:
            answer = globals()[name](*arguments) or "done"
        except OSError as error:
            answer = errno.errorcode[error.errno]
        (FOLDER / "answer").write_text(answer)


for name in ("order", "answer"):
    (FOLDER / name).unlink(missing_ok=True)
    os.mkfifo(FOLDER / name)
threading.Thread(target=obey, daemon=True).start()
atexit.register(lambda: (FOLDER / "last-picture").write_text(look()))
