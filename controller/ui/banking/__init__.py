"""The screen, words and script line that push-your-luck games share."""
