"""The letters that the buttons can spell a name with, and how they are shared out over them."""

# ruff: noqa: RUF001 (the letters that look like Latin ones are meant)

import unicodedata
from itertools import chain, pairwise

from controller.i18n import trc

Alphabet = tuple[str, ...]

# A button each, with spaces where its second press divides it. Only rarer letters need a third.
LATIN = ("A BC D E F", "GH I JK L M", "N O PQ R S", "T U VWX Y Z")
GREEK = ("Α ΒΓΔ Ε Ζ Η", "Θ Ι Κ Λ Μ", "Ν Ξ Ο Π Ρ", "Σ Τ Υ ΦΧΨ Ω")
CYRILLIC = ("А БВГ Д Е ЁЖЗ", "И ЙК Л М Н", "О П Р С ТУФХЦ", "ЧШЩ ЪЫ Ь ЭЮ Я")
ALPHABETS = (LATIN, GREEK, CYRILLIC)
SIGNS = " -'.0123456789"

# Where Unicode keeps the accented letters of living languages: Latin, then Greek and Cyrillic.
_ACCENTED = (
    *((0xC0, 0x17F), (0x1A0, 0x1B0), (0x1CD, 0x1DC), (0x218, 0x21B), (0x1EA0, 0x1EF9)),
    *((0x386, 0x3CE), (0x400, 0x45F), (0x4D0, 0x4F9)),
)
# Letters that Unicode does not build from another. The first of each word is the one it is under.
_COUSINS = (
    "aæ dđð eə hħ iı lł nŋ oøœ sß tþŧ аә гґғ дђџ еє жҗ зѕҙ иіїј кқҡҝ лљ нңњ оө сҫ уүұ хһҳ чћҷҹ"
)


def own_letters() -> str:
    """Return the letters that the language in use adds to its alphabet."""
    # Translators: up to 15 capitals that your language's names need, such as ÅÄÖ, or "-" for none.
    return trc("letters beyond A to Z", "-").strip("-")


def groups(letters: str, count: int) -> list[str]:
    """Split letters into `count` groups in order, as even as can be, the shorter ones first."""
    count = min(count, len(letters))
    size, longer = divmod(len(letters), count)
    ends = [size * n + max(0, n - (count - longer)) for n in range(count + 1)]
    return [letters[start:end] for start, end in pairwise(ends)]


def forms(letter: str) -> str:
    """Return this letter without its accent, and then all its accented forms, in the same case."""
    plain = _plain(letter)
    accented = chain.from_iterable(map(chr, range(low, high + 1)) for low, high in _ACCENTED)
    cousins = letters_of(_COUSINS)
    letters = chain(plain, plain.upper(), accented, cousins, map(other_case, cousins))
    family = (c for c in letters if _plain(c) == plain)
    same_case = (c for c in family if c.isupper() == letter.isupper())
    return "".join(dict.fromkeys(same_case))


def other_case(letter: str) -> str:
    """Swap a letter's case. One whose other case is two letters, such as ß, stays as it is."""
    return letter.swapcase() if len(letter.swapcase()) == 1 else letter


def letters_of(*buttons: str) -> str:
    return "".join(buttons).replace(" ", "")


def alphabet_of(name: str) -> Alphabet:
    first = _plain(name[0]).upper() if name else "A"
    return next((each for each in ALPHABETS if first in letters_of(*each)), LATIN)


def extended(name: str, letter: str) -> str:
    """Add a letter: as a capital at a word's start, and sigma in its final form at a word's end."""
    if not name or name[-1] in " -'.":
        return name + letter
    if letter.isalpha() and name.endswith("ς"):
        name = name[:-1] + "σ"
    return name + ("ς" if letter == "Σ" else letter.lower())


def _plain(letter: str) -> str:
    base = unicodedata.normalize("NFD", letter.lower())[0]
    return next((word[0] for word in _COUSINS.split() if base in word), base)
