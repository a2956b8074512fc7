"""One screen a file: each takes presses and draws a frame."""
