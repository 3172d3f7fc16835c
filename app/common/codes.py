"""Room codes and ids: random, and in an alphabet that survives being read aloud and retyped."""

import secrets

ROOM_CODE_LENGTH = 12
MATCH_ID_LENGTH = 16
PLAYER_ID_LENGTH = 14

# Crockford's base 32: five bits a character.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-")


def new_code(length: int) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in secrets.token_bytes(length))


def canonical(typed: str, length: int) -> str | None:
    """The code that someone meant, or None if this can't be one.

    >>> canonical(" 7h3k-q9zc 4tmo", ROOM_CODE_LENGTH)
    '7H3KQ9ZC4TM0'
    """
    code = "".join(typed.split()).upper().translate(_LOOKALIKES)
    return code if len(code) == length and all(letter in _ALPHABET for letter in code) else None
