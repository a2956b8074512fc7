"""The panel's half of the protocol in docs/usb-panel.md."""

from binascii import crc32

VERSION = 1
MAX_LINE = 64  # with its ending
SEQUENCES = 0x10000
MARKS = "R12345M"


def report(boot, sequence, answers, down):
    heard = "----" if answers is None else f"{answers:04x}"
    buttons = "".join([MARKS[i] if is_down else "-" for i, is_down in enumerate(down)])
    text = f"dicetable-panel {VERSION} {boot:04x} {sequence:04x} {heard} {buttons}"
    return f"{text} {crc32(text.encode()):08x}\r\n".encode()


def order(line):
    """Return (sequence, lights, hertz), or None unless `line` ends with a sound order."""
    start = line.rfind(b"host ")  # whatever comes before it is noise or half a line
    line = line[max(start, 0) :].rstrip(b"\r\n")
    text, check = line[:-9], line[-9:]
    if start < 0 or check != f" {crc32(text):08x}".encode():
        return None
    try:
        _, sequence, lights, hertz = text.decode().split(" ")
        sequence, hertz = int(sequence, 16), int(hertz)
    except ValueError:
        return None
    playable = hertz == 0 or 20 <= hertz <= 20_000  # PWM raises on what it cannot make
    if not (playable and 0 <= sequence < SEQUENCES and len(lights) == len(MARKS)):
        return None
    return sequence, [mark != "-" for mark in lights], hertz
