"""Finds the panel by listening. Nothing here writes to a port."""

import logging
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from hal.ports import NEVER
from hal.usb import devices
from hal.usb.devices import Device, PortError
from hal.usb.protocol import HEARTBEAT, OtherVersion, ReportParser

if TYPE_CHECKING:
    from serial import Serial

log = logging.getLogger(__name__)

LISTEN_AGAIN_FOR = 2 * HEARTBEAT


@dataclass
class _OpenPort:
    """A port that we are listening to, until `ends_at`."""

    port: "Serial"
    ends_at: float
    parser: ReportParser = field(default_factory=ReportParser)
    silent: bool = True


class Search:
    """Listens to all candidates at once, so that a silent Pico does not hold up the panel.

    While we have a port open, other programs lose its output and cannot open it. So it stays open
    only if the settings name it or a panel has spoken on it. A Pico that sends anything else is
    left alone until it is replugged. A silent one is tried again briefly, at growing intervals.
    """

    def __init__(self, port: str) -> None:
        self._named = None if port == "auto" else Device(port)
        self._picos = devices.Picos()
        self._ours = self._named  # the named port, or the last on which a panel spoke
        self._open: dict[Device, _OpenPort] = {}
        self._first_opened: dict[Device, float] = {}
        self._closed_until: dict[Device, float] = {}
        self._refused: set[Device] = set()
        self._said: set[str] = set()

    @property
    def listening(self) -> bool:
        return bool(self._open)

    def poll(self, now: float) -> "Serial | None":
        """Return the open port of a panel, once one is heard. It is the caller's to close."""
        present = {self._named} if self._named else set(self._picos.scan())
        for device in self._first_opened.keys() - present:
            del self._first_opened[device]
            self._closed_until.pop(device, None)
        refused_before, self._refused = self._refused, set()
        for device in sorted(present - self._open.keys()):
            try:
                self._open_if_due(device, now)
            except PortError as error:
                self._refused.add(device)
                if device in refused_before:  # udev needs a moment to set a new port's group
                    self._say(error)
        for device in list(self._open):
            if self._is_panel(device, now):
                self._ours, port = device, self._open.pop(device).port
                self.close()
                return port
        return None

    def close(self) -> None:
        for device in list(self._open):
            self._close(device)

    def _open_if_due(self, device: Device, now: float) -> None:
        if device == self._ours or now >= self._closed_until.get(device, now):
            first = device == self._ours or device not in self._closed_until
            length = devices.LISTEN_FOR if first else LISTEN_AGAIN_FOR
            self._open[device] = _OpenPort(devices.open_port(device.path), now + length)
            self._first_opened.setdefault(device, now)

    def _is_panel(self, device: Device, now: float) -> bool:
        """Read what a port has sent, and return whether a panel was heard."""
        opened = self._open[device]
        try:
            data = opened.port.read(opened.port.in_waiting)
        except OSError:
            self._close(device)
            return False
        heard = opened.parser.feed(data)
        opened.silent &= not data
        if heard and isinstance(heard[-1], OtherVersion):
            self._say(devices.other_version(device.path, heard[-1].version))
            opened.ends_at = NEVER
            self._pass_over(device, until=NEVER)
            return False
        if not heard and now >= opened.ends_at:
            if device == self._ours:
                self._say(devices.no_heartbeat(device.path, named=bool(self._named)))
            silent_for = now - self._first_opened.get(device, now)
            self._pass_over(device, until=now + silent_for if opened.silent else NEVER)
        return bool(heard)

    def _pass_over(self, device: Device, until: float) -> None:
        """Close a port and leave it alone until `until`, unless it is the panel's."""
        if device != self._ours:
            self._closed_until[device] = until
            self._close(device)

    def _close(self, device: Device) -> None:
        self._open.pop(device).port.close()

    def _say(self, error: PortError) -> None:
        """Log an error, unless it has been logged before."""
        if error.cause not in self._said:
            self._said.add(error.cause)
            log.warning("%s", error)
