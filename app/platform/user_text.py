"""Cleans what people type: names, chat and links."""

import re
import unicodedata

from pydantic import HttpUrl

from app.platform import limits
from app.platform.errors import Refusal
from app.platform.lookalikes import without_invisibles

_DIRECTION_CONTROLS = frozenset(
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
# A chat app may wrap a link in brackets or quotes, and a sentence may end with it.
_HTTPS_LINK = re.compile(r'https://[^\s<>"“”]*[^\s<>"“”\'’.,;:!?)።]', re.IGNORECASE)
# What people type for letters whose marks don't come off, such as Hausa's and Ewe's.
_PLAINLY = str.maketrans("ɓɗƙƴɖƒʋŋɛɔǝøłđı-‐", "bdkydfvneoeoldi  ", "'’ʼ")

# Amharic letters that sound alike, in each of their seven orders. In the rows of ሀ and አ, the
# fourth order also sounds like the first.
_PLAINLY |= {
    ord(letter) + order: ord(same) + order
    for letter, same in zip("ሐኀሠዐፀ", "ሀሀሰአጸ", strict=True)
    for order in range(7)
} | str.maketrans("ሃሓኃኣዓሧሗ", "ሀሀሀአአሷኋ")


def clean_name(typed: str) -> str:
    return _clean(typed, limits.NAME_LENGTH)


def clean_room_name(typed: str | None) -> str | None:
    """A room need not have a name."""
    return _clean(typed, limits.ROOM_NAME_LENGTH) if typed and typed.strip() else None


def clean_chat(typed: str) -> str:
    return _clean(typed, limits.CHAT_LENGTH)


def clean_notice(typed: str) -> str:
    return _clean(typed, limits.NOTICE_LENGTH)


def clean_call_link(typed: str | None) -> str | None:
    """An https address, whose host is in ASCII so that it can't pass for another. Or none.

    >>> clean_call_link("Meet.example/abc"), clean_call_link("Join us: https://meet.example/abc.")
    ('https://meet.example/abc', 'https://meet.example/abc')
    """
    if not typed or not typed.strip():
        return None
    text = without_invisibles(_clean(typed, limits.CALL_LINK_LENGTH))
    if re.fullmatch(r"[^\s:/]+(/\S*)?", text):
        text = f"https://{text}"
    try:
        [link] = {HttpUrl(each) for each in _HTTPS_LINK.findall(text)}
    except ValueError:
        raise Refusal.BAD_CALL_LINK() from None
    # In https://bank.example@evil.example, what reads as the site is a user's name.
    if link.username or link.password or "." not in (link.host or "").strip("."):
        raise Refusal.BAD_CALL_LINK()
    if len(str(link)) > limits.CALL_LINK_LENGTH:
        raise Refusal.TOO_LONG(most=limits.CALL_LINK_LENGTH)
    return str(link)


def is_storable(text: str) -> bool:
    """Postgres takes no NUL, and UTF-8 no lone surrogate."""
    return not any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in text)


def search_key(text: str) -> str:
    """Text as people type it into a search box. Keys are stored: a change needs a migration.

    >>> search_key("  Ọláolúwa ")
    'olaoluwa'
    """
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAINLY)
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(bare.split())


def _clean(typed: str, most: int) -> str:
    if not is_storable(typed):
        raise Refusal.BAD_TEXT()
    # Joiners stay, though they are invisible too: emoji and many scripts need them.
    kept = "".join(
        letter
        for letter in typed
        if letter.isspace()
        or (unicodedata.category(letter) != "Cc" and letter not in _DIRECTION_CONTROLS)
    )
    text = unicodedata.normalize("NFC", " ".join(kept.split()))
    if not any(unicodedata.category(c)[0] not in "MZ" and _draws(c) for c in text):
        raise Refusal.EMPTY_TEXT()
    if len(text) > most:
        raise Refusal.TOO_LONG(most=most)
    return text


def _draws(letter: str) -> bool:
    return unicodedata.category(letter) != "Cf" and bool(without_invisibles(letter))
