"""What plain words are."""

import re

# Letters, digits and the punctuation of prose.
_NOT_PLAIN = re.compile(r"[^\w .,:;!?¡¿'\u2019()&=+\u00a0-]|_")


def assert_is_plain(*texts):
    """Each is one or more whole sentences, with no icon or symbol."""
    for text in texts:
        assert not _NOT_PLAIN.findall(text), text
        assert text[-1] in ".!?" and "  " not in text, text
