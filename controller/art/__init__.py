"""Dice, icons, lettering and tunes."""
