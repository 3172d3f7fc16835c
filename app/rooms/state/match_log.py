"""What has happened in a match, for those who were not there: its last moves and its rounds.

Both are kept as JSON, which takes a fifth of the memory of the objects. Replaying the journal
builds them again, so neither is stored.
"""

from collections import deque
from collections.abc import Iterable, Iterator

import orjson

from app.rooms.frames import RecapMove
from engine import Outcome
from engine.game import Event
from engine.games import AnyGame
from engine.types import Json

# Once round a full table on which every scoop is put to the others.
_MOVES_KEPT = 40


class MatchLog:
    __slots__ = ("_moves", "_rounds")

    def __init__(self) -> None:
        self._moves: deque[bytes] = deque(maxlen=_MOVES_KEPT)
        self._rounds: list[bytes] = []

    def add_move(self, seq: int, seat: int, outcome: Outcome, stand_in: bool, turn: bool) -> None:
        events = [(public, private and dict(private)) for public, private in outcome.events]
        self._moves.append(_packed((seq, seat, stand_in, turn, events)))

    def add_round(self, last_round: Json) -> None:
        self._rounds.append(_packed(last_round))

    def add_earlier_rounds(self, rounds: list[Json]) -> None:
        self._rounds[:0] = map(_packed, rounds)

    @property
    def rounds_kept(self) -> int:
        return len(self._rounds)

    def begin_round(self) -> None:
        self._moves.clear()

    def rounds(self, after: int) -> list[orjson.Fragment]:
        """Each finished round after this one, as the view's `last_round` was when it ended."""
        return [orjson.Fragment(each) for each in self._rounds[after:]]

    def recaps(self, game: AnyGame, seats: Iterable[int | None]) -> Iterator[list[RecapMove]]:
        """This round's last moves, with as much of their events as the game lets a seat recall."""
        moves = [orjson.loads(each) for each in self._moves]
        happened = [_event(*event) for *_, events in moves for event in events]
        for seat in seats:
            told = iter(game.recap([event.seen_by(seat) for event in happened]))
            yield [
                {
                    "seq": seq,
                    "seat": mover,
                    "stand_in": stand_in,
                    "turn": turn,
                    "events": [event for _ in events if (event := next(told)) is not None],
                }
                for seq, mover, stand_in, turn, events in moves
            ]


def _packed(value: object) -> bytes:
    # orjson's own result keeps the whole of its buffer, so it is copied.
    return bytes(memoryview(orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)))


def _event(public: Json, private: dict[str, Json] | None) -> Event:
    return Event(public, {int(seat): fields for seat, fields in (private or {}).items()})
