"""Finds the panel by listening. Nothing here writes to a port."""

import logging
import math
from typing import TYPE_CHECKING, NamedTuple

from hal.usb import devices
from hal.usb.devices import Device, PortError
from hal.usb.protocol import OtherVersion, Parser

if TYPE_CHECKING:
    from serial import Serial

log = logging.getLogger(__name__)


class _Candidate(NamedTuple):
    port: "Serial"
    parser: Parser
    opened_at: float


class Search:
    """Listens to all candidates at once, so that a silent Pico does not hold up the panel.

    An open port swallows its device's output and locks its owner out. So on "auto" a Pico gets
    one hearing, and is not opened again until it has been replugged. A named port is kept open.
    """

    def __init__(self, port: str) -> None:
        self._named = None if port == "auto" else Device(port)
        self._picos = devices.Picos()
        self._open: dict[Device, _Candidate] = {}
        self._passed_over: set[Device] = set()
        self._refused: set[Device] = set()
        self._said: set[str] = set()

    @property
    def listening(self) -> bool:
        return bool(self._open)

    def poll(self, now: float) -> "Serial | None":
        """Return the open port of a panel, once one is heard. It is the caller's to close."""
        present = {self._named} if self._named else set(self._picos.scan())
        self._passed_over &= present
        refused_before, self._refused = self._refused, set()
        for device in sorted(present - self._passed_over - self._open.keys()):
            try:
                self._open[device] = _Candidate(devices.open_port(device.path), Parser(), now)
            except PortError as error:
                self._refused.add(device)
                if device in refused_before:  # udev needs a moment to set a new port's group
                    self._say(error)
        for device in list(self._open):
            if self._is_panel(device, now):
                port = self._open.pop(device).port
                self.close()
                return port
        return None

    def close(self) -> None:
        for device in list(self._open):
            self._close(device)

    def _is_panel(self, device: Device, now: float) -> bool:
        port, parser, opened_at = self._open[device]
        try:
            heard = parser.feed(port.read(port.in_waiting))
        except OSError:
            self._close(device)
            return False
        if heard and isinstance(heard[-1], OtherVersion):
            self._say(devices.other_version(device.path, heard[-1].version))
            self._open[device] = _Candidate(port, parser, math.inf)  # it is not silent
            self._pass_over(device)
            return False
        if not heard and now - opened_at >= devices.LISTEN_FOR:
            if self._named:
                self._say(devices.no_heartbeat(device.path))
            self._pass_over(device)
        return bool(heard)

    def _pass_over(self, device: Device) -> None:
        if not self._named:
            self._passed_over.add(device)
            self._close(device)

    def _close(self, device: Device) -> None:
        self._open.pop(device).port.close()

    def _say(self, error: PortError) -> None:
        if error.cause not in self._said:
            self._said.add(error.cause)
            log.warning("%s", error)
