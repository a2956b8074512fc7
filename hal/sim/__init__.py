"""The box on a PC: a window or a terminal."""

import os

# pygame greets on standard output when imported, unless this is set first.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# blessed sends the terminal two queries as it starts, and would wait 5 s for each answer.
# We need neither answer, and blessed drops one that comes late.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.1")
