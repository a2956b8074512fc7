"""What `make test-boot` and `make test-pi` share: a QEMU machine, a shell in it, and the steps."""

import json
import re
import select
import signal
import subprocess
import time

PATIENCE = 900  # seconds; only a hang takes this long, even when emulated on a busy machine


def tool(*command, **options):
    """Run a program on the host, which must succeed, and return its output as bytes."""
    done = subprocess.run(command, capture_output=True, timeout=PATIENCE, **options)
    assert done.returncode == 0, f"{command}: {done.stderr.decode()}"
    return done.stdout


class QemuEnded(Exception):
    """QEMU exited or was killed while a step still needed it."""


class Guest:
    """A QEMU machine without a network. Its logs go to `folder`."""

    def __init__(self, folder):
        self.folder = folder
        self.console = folder / "console.log"
        self._errors = folder / "qemu.log"
        self._qemu = None

    def start(self, command, descriptors=()):
        """Start QEMU. `command` must connect its stdio to the serial port that obey.py uses."""
        with self._errors.open("w") as errors:
            self._qemu = subprocess.Popen(
                [*command, "-nic", "none", "-nodefaults", "-no-reboot", "-display", "none"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                bufsize=0,
                pass_fds=descriptors,
            )

    def pull_the_plug(self):
        """Kill QEMU, which loses whatever the guest has not yet written to its disk."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.communicate(timeout=PATIENCE)
            self._qemu = None

    def ended(self):
        """Wait for QEMU to exit, and return an exception with its status and last messages."""
        status = self._qemu.wait(PATIENCE)
        killed = f" ({signal.strsignal(-status)})" if status < 0 else ""
        return QemuEnded(
            f"QEMU ended with status {status}{killed}\n"
            f"Its messages: {self._errors.read_text()[-1000:] or 'none'}\n"
            f"The guest's console: {self._console_tail(1000) or 'empty'}"
        )

    def last_words(self):
        """Wait for the guest to power off or reboot, and return its kernel's last messages."""
        if self._qemu.wait(PATIENCE) != 0:
            raise self.ended()
        self.pull_the_plug()
        return self._console_tail(200)

    def _console_tail(self, length):
        return self.console.read_text("latin-1")[-length:] if self.console.exists() else ""

    def type(self, line):
        self._qemu.stdin.write(f"{line}\n".encode())

    def attempt(self, command):
        """Run a shell command in the guest, and return its exit status and output."""
        self.type(json.dumps(command))
        status, output = self.answer()
        with (self.folder / "commands.log").open("a") as log:
            print(f"$ {command}\n{output}[{status}]", file=log)
        return status, output.strip()

    def run(self, command):
        status, output = self.attempt(command)
        assert status == 0, f"`{command}` ended with status {status}:\n{output}"
        return output

    def has_output(self, within=0):
        return select.select([self._qemu.stdout], [], [], within)[0]

    def await_output(self):
        assert self.has_output(PATIENCE), "the guest is silent"

    def answer(self):
        """Read obey.py's next answer, skipping any kernel messages on the same port."""
        heard = b""
        while not (found := re.search(rb"(?m)^answer (.*)\n", heard)):
            self.await_output()
            more = self._qemu.stdout.read(1 << 16)
            if not more:
                raise self.ended()
            heard += more
        return json.loads(found[1])


def until(condition, what, patience=300):
    """Poll until `condition` holds. This is for a guest that runs in real time."""
    deadline = time.monotonic() + patience
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(1)
    return found


def take_steps(steps, guest):
    """Run the steps in order on one guest, and print what each returns."""
    try:
        for step in steps:
            began = time.monotonic()
            measured = (step(guest) or "").splitlines()
            title = f"ok {time.monotonic() - began:4.0f} s  {step.__name__.replace('_', ' ')}"
            print("\n             ".join([title, *measured]), flush=True)
    finally:
        guest.pull_the_plug()
