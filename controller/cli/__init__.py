"""The `dicetable` process: its signals, its one-line errors and its exit status."""

import gc
import logging
import os
import signal
import sys

from controller.errors import DicetableError, escaped
from hal.ports import HardwareError


class _EscapingFormatter(logging.Formatter):
    """Keeps each message to one line of plain text, whatever file or device it names."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        return escaped(super().formatMessage(record))


def main(argv: list[str] | None = None) -> int:
    """Run the command that `argv` names, and return the exit status."""
    handler = logging.StreamHandler()
    handler.setFormatter(_EscapingFormatter("dicetable: %(message)s"))
    logging.basicConfig(handlers=[handler], level=logging.INFO)
    for name in ("SIGTERM", "SIGHUP"):  # exit by an exception, so that `with` blocks clean up
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:  # nohup ignores SIGHUP
            signal.signal(number, lambda *_: sys.exit(0))
    gc.disable()  # until the loop starts, since collecting during imports delays the first frame
    try:
        from controller.cli import arguments, commands

        options = arguments.parse(argv)
        status = commands.COMMANDS[options.command](options)
        sys.stdout.flush()
    except (DicetableError, HardwareError) as error:
        print("dicetable:", escaped(str(error)), file=sys.stderr)
        return error.status if isinstance(error, DicetableError) else 1
    except KeyboardInterrupt:
        return 0
    except BrokenPipeError:
        # Python flushes standard output again as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    finally:
        gc.enable()
    return status or 0
