"""Which names look alike, by the data of Unicode's security mechanisms (UTS #39)."""

import unicodedata
from functools import cache, lru_cache

import regex
from confusable_homoglyphs.utils import load

_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Fillers, which one font draws as a gap and another not at all.
_FILLER = regex.compile(r"(?=\p{Letter})\p{Default_Ignorable_Code_Point}|\N{BRAILLE PATTERN BLANK}")
# Yoruba's mark below a letter is a dot in some books and keyboards, and a line in others.
_LINES_BELOW = dict.fromkeys((0x329, 0x331, 0x332), "\N{COMBINING DOT BELOW}")


def without_invisibles(text: str) -> str:
    return _IGNORABLE.sub("", _FILLER.sub("", text))


@lru_cache(maxsize=4096)
def looks_of(name: str) -> frozenset[str]:
    """Two names look alike if they share one of these. Tone marks and underdots count.

    Case is dropped in some and kept in others: "Ife" is like "ife", and also like "lfe".
    """
    drawn = {" ".join(without_invisibles(each).split()) for each in (name, _FILLER.sub(" ", name))}
    as_typed = {f"={_skeleton(each)}" for each in drawn}
    caseless = {f"~{_skeleton(unicodedata.normalize('NFKD', each).casefold())}" for each in drawn}
    return frozenset(as_typed | caseless)


def look_alike(one: str, other: str) -> bool:
    return not looks_of(one).isdisjoint(looks_of(other))


def _skeleton(text: str) -> str:
    text = unicodedata.normalize("NFD", text).translate(_prototypes())
    text = unicodedata.normalize("NFKD", text).translate(_prototypes())
    return unicodedata.normalize("NFD", text.translate(_LINES_BELOW))


@cache
def _prototypes() -> dict[int, str]:
    """What stands for each confusable character. The library's own table takes 13 MB to keep."""
    alike = {
        _IGNORABLE.sub("", text): [_IGNORABLE.sub("", each["c"]) for each in others]
        for text, others in load("confusables.json").items()
    }

    def rank(text: str) -> tuple[int, int, str]:
        # The table has each pair both ways round, so a prototype is what has the most partners.
        return -len(alike[text]), -len(text), text

    return {
        ord(text): min(text, *others, key=rank) for text, others in alike.items() if len(text) == 1
    }
