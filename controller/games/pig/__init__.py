"""Pig: one die, and the choice between banking and throwing again."""
