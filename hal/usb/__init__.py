"""The USB button panel: a Pico on a serial port. docs/usb-panel.md has the protocol."""
