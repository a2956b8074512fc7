"""Hardware, real and mock. It knows nothing of games."""
