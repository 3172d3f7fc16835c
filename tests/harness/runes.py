"""A made-up language, in which every Latin letter outside a placeholder is a rune."""

import re

TAG = "non"


def in_runes(entry):
    """A phrase, its plural forms or a whole catalogue."""
    if isinstance(entry, dict):
        return {key: in_runes(inner) for key, inner in entry.items()}
    return re.sub(r"(\{\w+\})|[A-Za-z]", lambda found: found[1] or _rune(found[0]), entry)


def _rune(letter):
    return chr(ord("ᚠ") + ord(letter.lower()) - ord("a"))
