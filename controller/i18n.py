"""Text for players, translated through gettext at the moment that it is shown.

A message is a whole sentence or label in sentence case, with `{named}` placeholders. The painter
sets it in capitals, except for the parts that are marked `verbatim`, such as a player's name.
"""

import gettext
import re
from collections.abc import Iterable
from pathlib import Path

ENGLISH = "en"
DOMAIN, FOLDER = "dicetable", Path(__file__).with_name("locale")

# Unicode's isolates, which exist to set inserted text apart. No player's name can contain them.
_VERBATIM_START, _VERBATIM_END = "\u2068", "\u2069"
_VERBATIM_MARK = re.compile(f"[{_VERBATIM_START}{_VERBATIM_END}]")

_language = ENGLISH
_catalogue = gettext.NullTranslations()


def language() -> str:
    """Return the code of the language in use."""
    return _language


def set_language(code: str) -> None:
    """Translate into this language from now on."""
    global _language, _catalogue
    _catalogue = gettext.translation(DOMAIN, FOLDER, [code], fallback=code == ENGLISH)
    _language = code


def tr(message: str, /, **values: object) -> str:
    """Translate a message and fill in its placeholders."""
    return _catalogue.gettext(message).format(**values)


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a message in the plural form that suits `count`, which also fills `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **values)


def trc(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has several meanings, told apart by `context`."""
    return _catalogue.pgettext(context, message).format(**values)


def N_(message: str) -> str:
    """Mark a constant for extraction. Pass it to `tr` when it is shown."""
    return message


def listing(items: Iterable[object]) -> str:
    """Join items as in "1, 2 and 3"."""
    *others, last = list(map(str, items)) or [""]
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def decimal(number: float, spec: str = "z.1f") -> str:
    """Format a number with the language's decimal mark."""
    return format(number, spec).replace(".", trc("decimal mark", "."))


def verbatim(text: str) -> str:
    """Mark text that keeps its own capitals and small letters when it is painted."""
    return text and f"{_VERBATIM_START}{text}{_VERBATIM_END}"


def parts(text: str) -> list[str]:
    """Split text at the verbatim marks. The parts at odd indexes are the verbatim ones."""
    return _VERBATIM_MARK.split(text)


def unmarked(text: str) -> str:
    """Remove the verbatim marks."""
    return "".join(parts(text))


def in_capitals(text: str) -> str:
    """Return text as it is painted: in capitals but for its verbatim parts, and without marks."""
    return "".join(part if at % 2 else part.upper() for at, part in enumerate(parts(text)))
