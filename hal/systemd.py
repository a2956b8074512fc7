"""What the box asks of systemd: to watch over the loop, and to switch the Pi off."""

import os
import socket
import subprocess
from pathlib import Path

from hal.ports import NEVER, HardwareError, Watchdog

MODEL = Path("/proc/device-tree/model")
CGROUPS = Path("/proc/self/cgroup")
SERVICE_CGROUP = b":/system.slice/dicetable.service"
ANSWER_WITHIN = 10  # seconds; well inside the unit's WatchdogSec, as the loop waits meanwhile


class NotifySocket:
    """Tells systemd that the box is ready and still running, as sd_notify(3) does."""

    def __init__(self, address: str, feed_every: float) -> None:
        self.feed_every = feed_every
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._message = b"READY=1\nWATCHDOG=1"

    def feed(self) -> None:
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.sendto(self._message, socket.MSG_DONTWAIT, self._address)
        except OSError:
            return  # systemd is busy or being replaced; the next feed repeats the message
        self._message = b"WATCHDOG=1"


def watchdog() -> Watchdog | None:
    """Return systemd's watchdog, or None if we are no service. Its first feed says "ready"."""
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return None
    limit = os.environ.get("WATCHDOG_USEC", "")
    ours = os.environ.get("WATCHDOG_PID") in (None, str(os.getpid()))
    seconds = int(limit) / 1e6 if ours and limit.isdecimal() else 0
    # A third of the limit, so that one lost message costs no restart.
    return NotifySocket(address, seconds / 3 if seconds else NEVER)


class SystemPower:
    """Powers down through logind, which asks polkit, so the service needs no root."""

    def off(self) -> None:
        if not (_on_a_pi() or _is_the_service()):
            raise HardwareError("not switching off: this is not a Raspberry Pi", "quit with Ctrl-C")
        try:
            answer = subprocess.run(
                ["systemctl", "--no-ask-password", "poweroff"],
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                errors="replace",
                timeout=ANSWER_WITHIN,
            )
        except subprocess.TimeoutExpired:
            raise HardwareError("cannot switch off: systemd did not answer", "try again") from None
        except OSError as error:
            raise HardwareError(
                f"cannot switch off: systemctl: {error.strerror}", "use `sudo poweroff`"
            ) from None
        if answer.returncode:
            lines = answer.stderr.strip().splitlines() or [f"status {answer.returncode}"]
            raise HardwareError(
                f"cannot switch off: {lines[-1].rstrip('.')}",
                "use `sudo poweroff`, or run "
                "`sudo systemd/install.sh` to give the service the right",
            )


def _on_a_pi() -> bool:
    return _read(MODEL).startswith(b"Raspberry Pi")


def _is_the_service() -> bool:
    """True if this process is the dicetable system service, judged by its cgroup.

    The environment is no guide, since terminals and CI runners inherit INVOCATION_ID from systemd.
    Only root can put a process in this cgroup; a user's unit of the same name is under user.slice.
    """
    return any(line.endswith(SERVICE_CGROUP) for line in _read(CGROUPS).splitlines())


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
