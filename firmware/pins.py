"""The panel's wiring, as the Pico's GP numbers."""

# The order of BUTTONS and LIGHTS, and of the columns in the protocol's lines.
NAMES = ("roll", "hold 1", "hold 2", "hold 3", "hold 4", "hold 5", "menu")

BUTTONS = (2, 3, 4, 5, 6, 7, 8)  # each to ground
LIGHTS = (16, 17, 18, 19, 20, 21, 22)  # each through a resistor and an LED to ground
BUZZER = 15  # through a resistor and a passive piezo to ground
