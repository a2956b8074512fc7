"""Farkle: six dice, and the choice between banking and throwing again."""
