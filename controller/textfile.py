"""Reads text as people save it: UTF-8 or UTF-16, with or without a BOM, with any line ending."""

import codecs
import json
import re
from collections.abc import Iterator
from io import BufferedIOBase, BytesIO
from itertools import chain

from controller.errors import UsageError

UNREADABLE = "\ufffd"  # stands for bytes that could not be decoded
_LINE_END = re.compile(r"\r\n|\r|\n")
# How a word processor's formats begin. The binary ones, such as .docx, fail to decode instead.
_FORMATTED = r"(?i)\{\\rtf|%pdf|<(!doctype|html|\?xml)"


def lines(stream: BufferedIOBase, longest: int) -> Iterator[str]:
    """Yield each line, without its ending, as soon as it has arrived.

    Raises UsageError for a line that is not plain text, or is over `longest` bytes as UTF-8.
    In a `#` comment, bytes that cannot be decoded are no error, and become UNREADABLE.
    """
    number, unfinished, after_cr = 1, "", False
    for text in _decoded(stream):
        # A CR ends its line at once. TextIOWrapper would block on a pipe to see if LF follows.
        fresh = text.removeprefix("\n") if after_cr else text
        after_cr = text.endswith("\r")
        *finished, unfinished = _LINE_END.split(unfinished + fresh)
        for line in finished:
            yield _checked(line, number, longest)
            number += 1
        _checked(unfinished, number, longest)  # an endless line must not fill the memory
    if last := _checked(unfinished, number, longest):
        yield last


def unchecked_lines(data: bytes) -> list[str]:
    """Return every line of a file, even one that `lines` refuses. Bad bytes become UNREADABLE."""
    return _LINE_END.split("".join(_decoded(BytesIO(data))).lstrip("\ufeff"))


def _decoded(stream: BufferedIOBase) -> Iterator[str]:
    start = stream.read(2)
    chunks = chain([start], iter(stream.read1, b""))  # read1 does not wait for a full buffer
    return codecs.iterdecode(chunks, json.detect_encoding(start), "replace")


def _checked(line: str, number: int, longest: int) -> str:
    """Return the line without a BOM, or raise UsageError."""
    line = line.removeprefix("\ufeff")  # on any line, since files get joined end to end
    if number == 1 and re.match(_FORMATTED, line):
        fix = "save it as plain text (in TextEdit: Format, Make Plain Text)"
        raise UsageError("this is rich text", fix)
    if "\0" in line or UNREADABLE in line.partition("#")[0]:
        fix = "save it as plain text, in UTF-8"
        raise UsageError(f"line {number}: not UTF-8 or UTF-16 text", fix)
    if len(line.encode()) > longest:
        raise UsageError(f"line {number}: longer than {longest} bytes", "shorten it")
    return line
