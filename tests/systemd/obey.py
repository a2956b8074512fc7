"""Runs in a guest, as root, and executes each line from the serial port as a shell command.

guest.py is the other end, and its time limit covers these commands.
"""

import json
import subprocess
import sys
import tty

tty.setraw(0)
print("\nanswer", json.dumps([0, "up"]), flush=True)
for line in sys.stdin:
    done = subprocess.run(
        ["bash", "-ec", json.loads(line)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    print("\nanswer", json.dumps([done.returncode, done.stdout]), flush=True)
