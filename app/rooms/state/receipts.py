"""The commands that have lately taken effect, by which a message that is sent again is known."""

from collections.abc import Iterable
from datetime import timedelta
from hashlib import blake2b

from app.platform.clock import Clock
from app.rooms.state.unit_of_work import UnitOfWork
from app.rooms.store.receipts import KEEP_RECEIPT, Receipt

_KEPT, _LIFE = 200, timedelta(minutes=10)


def digest_of(player_id: str, *sent: object) -> str:
    """It begins the same for all of one player's."""
    hashes = (blake2b(repr(each).encode(), digest_size=8).hexdigest() for each in (player_id, sent))
    return " ".join(hashes)


class Receipts:
    """They are stored with their effects, in a ring of slots."""

    __slots__ = ("_clock", "_kept", "_work")

    def __init__(self, work: UnitOfWork, clock: Clock) -> None:
        self._work = work
        self._clock = clock
        # Oldest first.
        self._kept: list[Receipt] = []

    def __contains__(self, digest: str) -> bool:
        since = self._clock.now() - _LIFE
        return any(each.digest == digest and each.at > since for each in self._kept)

    def is_latest(self, digest: str) -> bool:
        """Of those of its sender."""
        theirs = [each.digest for each in self._kept if each.digest.startswith(digest.split()[0])]
        return digest in self and theirs[-1] == digest

    def load(self, stored: Iterable[Receipt]) -> None:
        self._kept = list(stored)

    def keep(self, digest: str) -> None:
        now, change = self._clock.now(), self._work.change
        live = [each for each in self._kept if each.at > now - _LIFE][1 - _KEPT :]
        slot = min(set(range(len(live) + 1)) - {each.slot for each in live})
        self._kept = [*live, Receipt(slot, digest, now)]
        change.add(KEEP_RECEIPT, room=change.room_id, **self._kept[-1]._asdict())
