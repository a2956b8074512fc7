import os
from io import BufferedReader, BytesIO, RawIOBase

import pytest

from controller.errors import UsageError
from controller.textfile import lines

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]


class Trickle(RawIOBase):
    """Gives `data` one byte at a time, and after that `then` for ever."""

    def __init__(self, data, then=b""):
        self.data, self.then, self.reads = data, then, 0

    def readable(self):
        return True

    def readinto(self, buffer):
        self.reads += 1
        byte = self.data[self.reads - 1 : self.reads] or self.then
        buffer[: len(byte)] = byte
        return len(byte)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("stream", [BytesIO, lambda data: BufferedReader(Trickle(data))])
def test_lines_are_the_same_however_they_arrive(encoding, stream):
    # In UTF-16, one half of č is CR and one half of Ċ is LF.
    data = "roll\r\n\r\nčĊ🎲\rmenu\n\nlast".encode(encoding)
    assert list(lines(stream(data), 8)) == ["roll", "", "čĊ🎲", "menu", "", "last"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\n", "\r", "\r\n"])
def test_a_line_from_a_pipe_does_not_wait_for_the_next(encoding, ending):
    reading, writing = os.pipe()
    os.set_blocking(reading, False)  # a read too many then ends the lines, and does not hang
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb", buffering=0) as other_end:
        source = lines(pipe, 80)
        for line in ("roll", "state", "menu"):
            other_end.write((line + ending).encode(encoding))
            assert next(source) == line


def test_an_endless_line_is_refused_as_soon_as_it_is_too_long():
    stream = Trickle(b"roll\n", then=b"x")
    source = lines(BufferedReader(stream), 100)
    assert next(source) == "roll"
    with pytest.raises(UsageError, match=r"^line 2: longer than 100 bytes"):
        next(source)
    assert stream.reads == len("roll\n") + 101


def test_length_is_counted_in_utf8_without_the_bom():
    assert list(lines(BytesIO("éé".encode("utf-16")), 4)) == ["éé"]
    with pytest.raises(UsageError, match=r"^line 1: "):
        list(lines(BytesIO("ééx".encode()), 4))


@pytest.mark.parametrize(
    "data", [b"roll\nZo\xeb\n", b"roll\nZo\xc3", b"roll\n\0\0", "roll\nx".encode("utf-16")[:-1]]
)
def test_what_is_not_text_is_refused_after_the_lines_before_it(data):
    source = lines(BytesIO(data), 80)
    assert next(source) == "roll"
    with pytest.raises(UsageError, match=r"^line 2: .*UTF-8"):
        next(source)


@pytest.mark.parametrize(
    "start",
    [
        rb"{\rtf1\ansi\ansicpg1252\cocoartf2761",
        rb"{\rtf1\adeflang1025" + b"x" * 200,  # Word's first line is very long
        b"<!DOCTYPE html PUBLIC>",
        b"\xef\xbb\xbf<?xml version='1.0'?>",
        b"%PDF-1.7",
        b"PK\x03\x04\x14\0\x06\0",  # .docx, .odt and .pages
        b"\xd0\xcf\x11\xe0\xa1\xb1",  # .doc
    ],
)
def test_a_word_processors_file_gets_the_advice_to_save_plain_text(start):
    with pytest.raises(UsageError, match="save it as plain text"):
        next(lines(BytesIO(start + b"\nroll\n"), 80))


def test_a_comment_may_be_in_any_encoding():
    assert list(lines(BytesIO(b"roll # Zo\xeb\nmenu"), 80)) == ["roll # Zo\ufffd", "menu"]


def test_an_empty_file_has_no_lines():
    assert list(lines(BytesIO(b""), 80)) == list(lines(BytesIO(b"\xef\xbb\xbf"), 80)) == []
