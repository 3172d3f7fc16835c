"""The one writer of who sits at the table, who waits for a seat and who is about to leave one."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random

from app.ledger.participants import CHARACTERS
from app.platform.errors import Refusal
from app.rooms.state.lobby import Seat, Seating
from app.rooms.state.unit_of_work import Section, UnitOfWork
from engine.game import Level


class Seats:
    """While a part is played the table is its line-up. Afterwards the table moves on by itself."""

    __slots__ = ("_seating", "_work")

    def __init__(self, work: UnitOfWork, seating: Section[Seating]) -> None:
        self._work = work
        self._seating = seating

    @property
    def all(self) -> Sequence[Seat | None]:
        return self._work.lobby.seating.seats

    @property
    def taken(self) -> list[Seat]:
        return [seat for seat in self.all if seat is not None]

    @property
    def people(self) -> list[str]:
        return self._work.lobby.seating.people

    @property
    def is_in_match(self) -> bool:
        record = self._work.record
        return record is not None and record.parts[-1].last_seq is None

    @property
    def line_up(self) -> list[Seat]:
        """Who plays each seat of the current part, or played it at the end of the last."""
        if self.is_in_match or self._work.record is None:
            return self.taken
        return [Seat.of(holder) for holder in self._work.record.parts[-1].holders]

    @property
    def held(self) -> dict[str, int]:
        """The seat of everyone who has had one in that part."""
        return self._work.record.parts[-1].held if self._work.record else {}

    def at(self, number: int) -> Seat | None:
        if not 0 <= number < len(self.all):
            raise Refusal.NO_SUCH_SEAT()
        return self.all[number]

    def number_of(self, player_id: str) -> int | None:
        """Their seat at the table."""
        return _find(self.all, player_id)

    def number_in_match(self, player_id: str) -> int | None:
        """Their seat in the line-up."""
        return _find(self.all if self.is_in_match else self.line_up, player_id)

    def require_seated(self, player_id: str) -> int:
        number = self.number_of(player_id)
        if number is None:
            raise Refusal.NOT_SEATED()
        return number

    def kept_for(self, number: int) -> list[str]:
        """Those who may take this seat back from the bot that plays it in the match in progress."""
        if not self.is_in_match or self.line_up[number].bot is None:
            return []
        barred = self._work.lobby.door.removed
        return sorted(p for p, held in self.held.items() if held == number and p not in barred)

    def require_free(self, wanted: int | None) -> int:
        """The seat that is wanted, or the first that is free."""
        if wanted is None:
            if None not in self.all:
                raise Refusal.TABLE_FULL()
            return self.all.index(None)
        if self.at(wanted) is not None:
            raise Refusal.SEAT_TAKEN()
        return wanted

    def bot_for(self, number: int, level: Level) -> Seat:
        """The bot that sits there, or else one that is not at the table.

        A bot of another level has other points, so within a match it is another bot.
        """
        record = self._work.record
        parts = record.parts if record and record.status == "playing" else []
        played = [Seat.of(each) for part in parts for each in part.credited]
        sitting = self.all[number]
        if sitting and sitting.bot and (sitting.bot == level or sitting not in played):
            return replace(sitting, bot=level)
        there, past = ({s.character for s in seats if s.bot} for seats in (self.taken, played))
        cast = (number, *range(len(CHARACTERS)))
        return Seat(bot=level, character=min(cast, key=lambda each: (each in there, each in past)))

    def put(self, number: int, seat: Seat | None) -> None:
        """During a match only `Play` calls this, since the ledger must know."""
        self._set([*self.all[:number], seat, *self.all[number + 1 :]])

    def set_queue(self, ids: Iterable[str]) -> None:
        self._seating.update(queue=tuple(dict.fromkeys(ids)))

    def set_leaving(self, player_id: str, *, is_leaving: bool) -> None:
        others = {*self._seating.value.leaving} - {player_id}
        self._seating.update(leaving=tuple(sorted(others | {player_id} if is_leaving else others)))

    def shuffle(self, random: Random) -> None:
        taken = self.taken
        self._set([*random.sample(taken, len(taken)), *[None] * (len(self.all) - len(taken))])

    def clear_ready(self, only: Callable[[str], bool] = lambda player_id: True) -> None:
        for number, seat in enumerate(self.all):
            if seat and seat.ready and seat.player_id and only(seat.player_id):
                self.put(number, replace(seat, ready=False))

    def dealer_from(self, number: int) -> int:
        """The first player at or after this seat, numbered as `close_gaps` will number them."""
        return len([seat for seat in self.all[:number] if seat]) % len(self.taken)

    def move_to_end(self, number: int) -> None:
        self._set([*self.all[:number], *self.all[number + 1 :], self.all[number]])

    def close_gaps(self) -> None:
        """Makes those seated a line-up."""
        self._set(replace(seat, ready=False) for seat in self.taken)

    def make_room(self) -> None:
        """Gives the table as many seats as its rules allow."""
        most = self._work.lobby.settings.table_sizes[-1]
        self._seating.set(self._seating.value.with_room_for(most))

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        """`heir` gives the id that a player has now."""
        lists = {
            name: getattr(self._seating.value, name) for name in ("queue", "leaving", "arrivals")
        }
        self._seating.update(
            **{k: tuple(dict.fromkeys(map(heir, ids))) for k, ids in lists.items()}
        )
        self._set(s and replace(s, player_id=s.player_id and heir(s.player_id)) for s in self.all)

    def _set(self, seats: Iterable[Seat | None]) -> None:
        self._seating.set(self._seating.value.with_seats(tuple(seats)))


def _find(seats: Sequence[Seat | None], player_id: str) -> int | None:
    for number, seat in enumerate(seats):
        if seat is not None and seat.player_id == player_id:
            return number
    return None
