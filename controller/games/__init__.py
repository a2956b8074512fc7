"""Rules only: (match, move) -> new match. No pixels, clock, randomness or I/O."""
