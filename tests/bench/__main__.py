"""`make bench [ARGS="part ..."]` prints the table of docs/performance.md.

A part is a module here whose `measure()` yields `Figure`s, and whose docstring gives its method.
The status is 1 if a target is missed or a part fails; the other parts still run.
"""

import argparse
import importlib
import sys
import time
import traceback

from tests.bench.figure import HEADING, NotMeasuredError

PARTS = (
    "bus",
    "slow_disk",
    "startup",
    "footprint",
    "idle",
    "saving",
    "usb",
    "strategy",
    "yatzy",
    "banking",
)


def main():
    parser = argparse.ArgumentParser("make bench", description=f"The parts: {' '.join(PARTS)}")
    parser.add_argument("part", nargs="*")
    parts = parser.parse_args().part or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}; choose from: {' '.join(PARTS)}")
    print(HEADING)
    notes = []
    passed = [run(part, notes) for part in parts]
    print("", *notes, sep="\n")
    return 0 if all(passed) else 1


def run(part, notes):
    """Print the part's rows, and add its raw measurements to `notes`. True if it passed."""
    began, passed, lines = time.monotonic(), True, []
    try:
        for figure in importlib.import_module(f"tests.bench.{part}").measure():
            if figure.headline or not figure.met:
                print(figure.row(), flush=True)
            lines.append(f"  {figure}")
            passed &= figure.met
    except NotMeasuredError as reason:
        lines.append(f"  Not measured: {reason}")
    except Exception:
        traceback.print_exc()
        lines.append("  FAILED with the error above")
        passed = False
    notes += [f"{part}, in {time.monotonic() - began:.0f} s", *lines]
    return passed


sys.exit(main())
