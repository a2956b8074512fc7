"""The box on a laptop: a window or a terminal."""
