"""Runs functions in forked processes that have disk.c beneath SQLite. Linux only."""

import ctypes
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

from controller.catalog import GAMES
from tests.conftest import IN_CI
from tests.support.paths import ROOT
from tests.support.processes import wait_status

SOME_GAMES = list(GAMES) if IN_CI else ["aces", "yatzy"]  # where the game hardly matters
KILLED = "killed"
LONGEST_CALL = 600  # seconds


class ForkServer:
    """Imports are paid for once, so a process costs a few milliseconds."""

    def __init__(self, spare_folder):
        library = spare_folder / "disk.so"
        source = Path(__file__).with_name("disk.c")
        subprocess.run(
            ["cc", "-shared", "-fPIC", "-o", library, source, "-ldl", "-lrt"],
            check=True,
            timeout=120,
        )
        self._server = subprocess.Popen(
            [sys.executable, "-c", "from tests.controller.store.disk import serve; serve()"],
            cwd=ROOT,
            env=os.environ | {"LD_PRELOAD": str(library)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def run(self, function, *arguments):
        """What the function returns in a process that then ends without closing anything."""
        pickle.dump((function, arguments), self._server.stdin)
        self._server.stdin.flush()
        failure, value = pickle.load(self._server.stdout)
        assert not failure, failure
        return value

    def close(self):
        self._server.communicate(timeout=60)


def serve():
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    while sys.stdin.buffer.peek():
        function, arguments = pickle.load(sys.stdin.buffer)
        with tempfile.TemporaryFile(buffering=0) as reply:
            if (child := os.fork()) == 0:
                signal.alarm(LONGEST_CALL)  # ends it, so that a hang fails the test
                try:
                    pickle.dump((None, function(*arguments)), reply)
                except BaseException:
                    pickle.dump((traceback.format_exc(), None), reply)
                os._exit(0)
            status = os.waitstatus_to_exitcode(wait_status(child))
            reply.seek(0)
            ended = (None, KILLED) if status == -signal.SIGKILL else (f"status {status}", None)
            replies.write(pickle.dumps(ended) if status else reply.read())
        replies.flush()


class Disk:
    """The controls of disk.c, for a function that the fork server is running."""

    def __init__(self, folder, tape=None):
        self._library = ctypes.CDLL(None)
        (ctypes.c_char * 4096).in_dll(self._library, "watched").value = bytes(folder.resolve())
        if tape:
            self._int("tape").value = os.open(tape, os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    @property
    def calls(self):
        return self._int("calls").value

    @property
    def syncs(self):
        return self._int("syncs").value

    def slow_down(self, seconds):
        """Make each sync take this long."""
        self._int("sync_takes").value = int(seconds * 1e6)

    def fail(self, errno, after=0):
        self._int("trouble").value = errno
        self._int("trouble_at").value = self.calls + after

    def kill_at_call(self, after):
        self.fail(0, after)

    def kill_in(self, seconds):
        self._library.kill_in(1 + int(seconds * 1e6))

    def kill_in_sync(self, after):
        """Only the first call counts."""
        fatal = self._int("fatal_sync")
        fatal.value = fatal.value or self.syncs + after + 1

    def mend(self):
        self._int("trouble_at").value = -1

    def mark(self, number):
        """Put a note on the tape, in order with the calls."""
        os.write(self._int("tape").value, b"mark %d 0 .\n" % number)

    def _int(self, name):
        return ctypes.c_int.in_dll(self._library, name)
