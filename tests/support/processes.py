"""Child processes with a time limit, so that a test fails where it would otherwise hang."""

import os
import signal
import subprocess
import threading
from contextlib import contextmanager, suppress

TIMEOUT = 120  # seconds; generous, since CI machines can be very slow


@contextmanager
def time_limit(pid, seconds=TIMEOUT):
    """Kill the process and fail if the block lasts too long. That ends any read or wait on it."""
    expired = threading.Event()

    def kill():
        expired.set()
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)

    timer = threading.Timer(seconds, kill)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()
        assert not expired.is_set(), f"process {pid} was killed after {seconds} s"


@contextmanager
def running(command, seconds=TIMEOUT, **options):
    """Like `with subprocess.Popen(...)`, with a time limit that includes the wait for its end."""
    process = subprocess.Popen(command, **options)
    with time_limit(process.pid, seconds), process:
        yield process


def wait_status(pid, options=0):
    """Return the status from os.waitpid, with a time limit."""
    with time_limit(pid):
        return os.waitpid(pid, options)[1]
