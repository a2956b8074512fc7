"""What `dicetable doctor` says about the USB panel."""

from collections.abc import Iterator

from hal.finding import Finding


def examine(port: str) -> Iterator[Finding]:
    yield from ()
