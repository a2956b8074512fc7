"""What `dicetable doctor` says about the USB panel. It only listens."""

import time
from collections.abc import Iterator

from hal.finding import Finding
from hal.usb import devices
from hal.usb.devices import PortBusy, PortError
from hal.usb.protocol import COLUMNS, VERSION, OtherVersion, Report, ReportParser

_MOST_STALE_LINES = 5  # what the Pico's 256-byte buffer holds


def examine(port: str) -> Iterator[Finding]:
    """Check each port that may be the panel. `port` is the setting: "auto" or a device path."""
    if port != "auto":
        yield _examine(port, named=True)
    elif picos := devices.Picos().scan():
        yield from (_examine(pico.path, named=False) for pico in picos)
    else:
        yield Finding(True, "No USB panel is plugged in; the box needs none")


def _examine(path: str, named: bool) -> Finding:
    try:
        report = _listen(path)
        if report is None and named:
            raise devices.no_heartbeat(path)
    except PortBusy as busy:
        return Finding(True, f"{busy.cause}, as the USB panel is while dicetable runs; not checked")
    except PortError as error:
        return Finding(False, error.cause, error.fix)
    if report is None:
        return Finding(True, f"The Pico on {path} is not a USB panel; `make firmware` makes it one")
    if report.down:
        names = ", ".join(button.upper() for button in COLUMNS if button in report.down)
        fix = "Let go, or wire the switch by its COM and NO terminals"
        return Finding(False, f"The USB panel on {path} has {names} held down", fix)
    return Finding(True, f"The USB panel on {path} speaks protocol {VERSION}")


def _listen(path: str) -> Report | None:
    """Listen briefly, and return the newest report. The first few may be old, buffered ones."""
    parser = ReportParser()
    heard: list[Report | OtherVersion] = []
    try:
        with devices.open_port(path) as port:
            until = time.monotonic() + devices.LISTEN_FOR
            while time.monotonic() < until and len(heard) <= _MOST_STALE_LINES:
                heard += parser.feed(port.read(port.in_waiting or 1))
    except OSError as error:
        raise PortError(f"{path} went away while it was read", "Check the USB cable") from error
    newest = heard[-1] if heard else None
    if isinstance(newest, OtherVersion):
        raise devices.other_version(path, newest.version)
    return newest
