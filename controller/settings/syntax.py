"""Parses TOML as people type it: in any letter case, with odd spaces and with curly quotes."""

import re
import tomllib
from io import BytesIO
from typing import Any

from controller import textfile
from controller.errors import UsageError
from controller.settings.values import shown

DEEPEST = 8  # lists within lists, or parts of a dotted key

_SPACE = r"(?:[^\S\n]|[\u200b\u2060\ufeff])"
_DOUBLE, _SINGLE = '"\u201c-\u201f«»', "'\u2018-\u201b"  # quotes, straight and curly
_STRING_ENDS = rf"(?={_SPACE}*+(?:[],}}=.#\n]|\Z))"  # what TOML allows after a string
_NEXT_ITEM = rf"[{_DOUBLE}{_SINGLE}]{_SPACE}*+,{_SPACE}*+[{_DOUBLE}{_SINGLE}]"  # as in "Ann”, “Bo"
# Splits a file into strings, comments and the rest. A string that is valid TOML is tried first,
# so curly quotes inside it are kept, unless they part two items of a list. A string left open
# takes the rest of the file, since searching on from every later quote would be slow.
_TOKEN = rf"""(?sx)
    (?P<string>"{{3}}(?:\\.|[^\\])*?"{{3,5}} | '{{3}}.*?'{{3,5}}
        | "(?:\\.|(?!{_NEXT_ITEM})[^"\\\n])*" {_STRING_ENDS}
        | '(?:(?!{_NEXT_ITEM})[^'\n])*' {_STRING_ENDS})
    | (?P<curly_double>[{_DOUBLE}][^\n]*?[{_DOUBLE}]) {_STRING_ENDS}
    | [{_SINGLE}](?P<curly_single>[^\n]*?)[{_SINGLE}] {_STRING_ENDS}
    | \#[^\n]*
    | (?P<bare>[^{_DOUBLE}{_SINGLE}\\\#]+ | .+)
"""


def parse(data: bytes) -> dict[str, Any]:
    """Return the file's contents, or raise a UsageError that quotes the line at fault."""
    lines = list(textfile.lines(BytesIO(data), longest=3 * len(data)))
    text = re.sub(_TOKEN, _normalised, "\n".join(lines))
    text = re.sub(r"(?m)^ *```(toml)? *$", "", text)  # Markdown, copied along with an example
    _check_depth(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(str(error), lines, text) from None
    except ValueError:  # Python's own limit on digits
        raise UsageError("a number is far too long", "remove it") from None


def _normalised(token: re.Match[str]) -> str:
    """Rewrite a token as strict TOML, on the same lines. A comment is dropped."""
    if token["curly_double"]:  # TextEdit curls quotes as they are typed
        return re.sub(f"[{_DOUBLE}]", '"', token["curly_double"])
    if token["curly_single"] is not None:  # only the outer two, as the rest are apostrophes
        return f"'{token['curly_single']}'"
    return token["string"] or re.sub(_SPACE, " ", (token["bare"] or "").lower())


def _check_depth(text: str) -> None:
    """Refuse deep nesting, on which tomllib would run out of stack or memory."""

    def without_strings(token: re.Match[str]) -> str:
        return token["bare"] or "0" + "\n" * token[0].count("\n")

    depth = 0
    for number, line in enumerate(re.sub(_TOKEN, without_strings, text).split("\n"), 1):
        parts = max(len(re.findall(r"[\w-] *+\.", key)) + 1 for key in re.split("[=,]", line))
        deepest = depth
        for bracket in re.findall(r"[][{}]", line):
            depth += 1 if bracket in "[{" else -1
            deepest = max(deepest, depth)
        if max(parts, deepest) > DEEPEST:
            cause = f"line {number}: nested or dotted more than {DEEPEST} deep"
            raise UsageError(cause, "no setting needs that, so remove it")


def _syntax_error(message: str, lines: list[str], text: str) -> UsageError:
    """Put tomllib's message beside the line as typed. Missing quotes get plainer advice."""
    reason, _, place = message.rpartition(" (at ")
    if found := re.match(r"line (\d+), column (\d+)", place):
        index = int(found[1]) - 1
        rest = text.split("\n")[index][int(found[2]) - 1 :]
    else:  # at the end of the file
        index, rest = text.rstrip().count("\n"), ""
    if reason == "Invalid value" and re.match(f"[{_DOUBLE}{_SINGLE}]", rest):
        fix = "close the quotes"
    elif reason == "Invalid value" and re.match(r"[^\W\d]|[/~]", rest):
        fix = 'put text in quotes, like "this"'
    elif reason in ("Unterminated string", r"Illegal character '\n'"):
        fix = "close the quotes"
    else:
        fix = shown(reason[0].lower() + reason[1:], quote="")
    line = shown(lines[index].strip(), quote="")
    return UsageError(f"line {index + 1}: cannot read `{line}`", fix)
