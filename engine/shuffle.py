"""Seeds and shuffles, which a browser can repeat from docs/programmers/deals.md."""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from engine.cards import Card


@dataclass(frozen=True, slots=True)
class Chance:
    """The seeds of one round. Knowing one of them tells nothing about any other."""

    match_seed: bytes = field(repr=False)
    round: int

    def seed(self, deal: int = 0, reshuffle: int = 0) -> bytes:
        label = f"{self.round}/{deal}/{reshuffle}"
        return hmac.digest(self.match_seed, label.encode(), "sha256")


def first_dealer(match_seed: bytes, players: int) -> int:
    return _below(players, _words(hmac.digest(match_seed, b"dealer", "sha256")))


def seed_hash(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def shuffled(cards: Iterable[Card], seed: bytes) -> list[Card]:
    """A Fisher–Yates shuffle. The first card of the answer is the top of the pack."""
    pack = list(cards)
    words = _words(seed)
    for last in range(len(pack) - 1, 0, -1):
        other = _below(last + 1, words)
        pack[last], pack[other] = pack[other], pack[last]
    return pack


def cut(pack: list[Card], at: int) -> list[Card]:
    """The top `at` cards go underneath."""
    return pack[at:] + pack[:at]


def _words(seed: bytes) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hashlib.sha256(seed + block.to_bytes(4, "big")).digest())


def _below(bound: int, words: Iterator[int]) -> int:
    # Words from the last, incomplete multiple of the bound would favour low numbers.
    limit = 2**32 - 2**32 % bound
    while (word := next(words)) >= limit:
        pass
    return word % bound
