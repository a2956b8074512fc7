"""The panel's half of the protocol in docs/usb-panel.md."""

from binascii import crc32

VERSION = 1
MAX_LINE = 64  # with its ending
SEQUENCES = 0x10000
MARKS = "R12345M"
LOUDEST = 0x8000  # a duty cycle of one half


def report(boot, sequence, answers, down):
    """Return the line that tells the host which buttons are down."""
    heard = "----" if answers is None else f"{answers:04x}"
    buttons = "".join([MARKS[i] if is_down else "-" for i, is_down in enumerate(down)])
    text = f"dicetable-panel {VERSION} {boot:04x} {sequence:04x} {heard} {buttons}"
    return f"{text} {crc32(text.encode()):08x}\r\n".encode()


def _fields(line, first_word):
    """Return the words between `first_word` and the CRC, or none if the CRC is wrong."""
    start = line.rfind(first_word)  # whatever comes before it is noise or half a line
    line = line[max(start, 0) :].rstrip(b"\r\n")
    text, check = line[:-9], line[-9:]
    if start < 0 or check != f" {crc32(text):08x}".encode():
        return []
    return text.decode().split(" ")[1:]


def duty(line):
    """Return the duty cycle for the order on the next line: LOUDEST, unless `line` sets one."""
    try:
        [share] = _fields(line, b"duty ")
        return min(max(int(share, 16), 0), LOUDEST)
    except ValueError:
        return LOUDEST


def order(line):
    """Return (sequence, lights, hertz), or None unless `line` ends with a valid order."""
    try:
        sequence, lights, hertz = _fields(line, b"host ")
        sequence, hertz = int(sequence, 16), int(hertz)
    except ValueError:
        return None
    playable = hertz == 0 or 20 <= hertz <= 20_000  # PWM raises on what it cannot make
    if not (playable and 0 <= sequence < SEQUENCES and len(lights) == len(MARKS)):
        return None
    return sequence, [mark != "-" for mark in lights], hertz
