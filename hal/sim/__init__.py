"""The box on a laptop: a window or a terminal."""

import os

# pygame greets on standard output when imported, unless this is set first.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
