"""The steps of `make test-pi`. Each takes a new SD card, unless it continues the last step."""
