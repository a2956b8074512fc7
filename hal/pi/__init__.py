"""The Raspberry Pi: gpiozero pins, luma.oled panels and board presets."""
