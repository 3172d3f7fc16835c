"""Room codes and ids: random, and in an alphabet that survives being read aloud and retyped."""

import re
import secrets
import unicodedata
from hashlib import blake2b
from urllib.parse import unquote

from app.platform.lookalikes import without_invisibles

ROOM_CODE_LENGTH = 12
MATCH_ID_LENGTH = 16
PLAYER_ID_LENGTH = 14
PUZZLE_ID_LENGTH = 16

# Crockford's base 32: five bits a character.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-")
# Three groups of four, as the page shows a code.
_GROUPS = r"[0-9A-Za-z]{4}(?:[\s-]?[0-9A-Za-z]{4}){2}"
# A word may follow with no space, if it is not in capitals as the code is.
_IN_A_LINK = re.compile(rf"/[rR]/\s*({_GROUPS}(?![0-9A-Za-z])|[0-9A-Z]{{12}}(?=[A-Z]?[a-z]))")
_ON_ITS_OWN = re.compile(rf"(?<![0-9A-Za-z])(?=({_GROUPS})(?![0-9A-Za-z]))")
_LONGEST_MESSAGE = 4000


def new_code(length: int) -> str:
    return _spelled(secrets.token_bytes(length))


def code_from(length: int, *source: str | int) -> str:
    """Always the same for the same source, so that what is sent twice is made once."""
    return _spelled(blake2b(repr(source).encode(), digest_size=length).digest())


def _spelled(chance: bytes) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in chance)


def canonical(typed: str, length: int) -> str | None:
    """The code that someone meant, or None if this can't be one.

    >>> canonical(" 7h3k-q9zc 4tmo", ROOM_CODE_LENGTH)
    '7H3KQ9ZC4TM0'
    """
    code = "".join(typed.split()).upper().translate(_LOOKALIKES)
    return code if len(code) == length and all(letter in _ALPHABET for letter in code) else None


def room_code_in(text: str) -> str | None:
    """The room's code in whatever a chat message has wrapped round it.

    There is one answer, so that a message full of codes is still only one guess.

    >>> room_code_in("Tonight (https://kaadi.example/r/7H3KQ9ZC4TM0), at eight")
    '7H3KQ9ZC4TM0'
    """
    if code := canonical(text, ROOM_CODE_LENGTH):
        return code
    # Some apps pass a link on inside an address of their own.
    plain = without_invisibles(unicodedata.normalize("NFKC", unquote(text[:_LONGEST_MESSAGE])))
    loose = sorted(_ON_ITS_OWN.findall(plain), key=_likeness_to_words)
    codes = (canonical(each, ROOM_CODE_LENGTH) for each in (*_IN_A_LINK.findall(plain), *loose))
    return next(filter(None, codes), None)


def _likeness_to_words(candidate: str) -> tuple[bool, bool, int]:
    """Three words of four letters have a code's shape, but seldom its digits or its one case."""
    mixed_case = candidate not in (candidate.upper(), candidate.lower())
    wordy = sum(group.isalpha() for group in candidate.split())
    return mixed_case, not any(map(str.isdigit, candidate)), wordy
