"""The one owner of who sits where: at the table now, and in the current or last match."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from app.platform import limits
from app.platform.errors import Refusal
from app.rooms.state.lobby import Seat
from app.rooms.state.unit_of_work import UnitOfWork
from app.rooms.store.rooms import Holder, StoredMatch


class Seats:
    """During a match the table is its line-up. Afterwards the table moves on by itself."""

    __slots__ = ("_final_line_up", "_handovers", "_held", "_work")

    def __init__(self, work: UnitOfWork, match: StoredMatch | None) -> None:
        self._work = work
        self._held = dict(match.held) if match else {}
        self._handovers = match.handovers if match else 0
        # None while a match is being played.
        self._final_line_up: list[Seat] | None = None
        if match is None or match.status != "playing":
            self._final_line_up = [_seat_for(holder) for holder in (match.holders if match else ())]
        self._hold_own_seats()

    @property
    def all(self) -> Sequence[Seat | None]:
        return self._work.lobby.seats

    @property
    def taken(self) -> list[Seat]:
        return [seat for seat in self.all if seat is not None]

    @property
    def people(self) -> list[str]:
        return self._work.lobby.people

    @property
    def is_in_match(self) -> bool:
        return self._final_line_up is None

    @property
    def line_up(self) -> list[Seat]:
        """Who plays each seat of the current match, or played it at the end of the last."""
        return self.taken if self._final_line_up is None else self._final_line_up

    @property
    def held(self) -> Mapping[str, int]:
        """The seat of everyone who has had one in that match, and so has seen its cards."""
        return self._held

    @property
    def handovers(self) -> int:
        """How often a seat has changed hands in that match."""
        return self._handovers

    def at(self, number: int) -> Seat | None:
        if not 0 <= number < len(self.all):
            raise Refusal.NO_SUCH_SEAT()
        return self.all[number]

    def number_of(self, player_id: str) -> int | None:
        """Their seat at the table."""
        return _find(self.all, player_id)

    def number_in_match(self, player_id: str) -> int | None:
        """Their seat in the line-up."""
        final = self._final_line_up
        return _find(self._work.lobby.seats if final is None else final, player_id)

    def require_seated(self, player_id: str) -> int:
        number = self.number_of(player_id)
        if number is None:
            raise Refusal.NOT_SEATED()
        return number

    def kept_for(self, number: int) -> list[str]:
        """Those who may take this seat back from the bot that plays it in the match in progress."""
        if self._final_line_up is not None or self.line_up[number].bot is None:
            return []
        barred = self._work.lobby.removed
        return sorted(p for p, held in self._held.items() if held == number and p not in barred)

    def require_free(self, wanted: int | None) -> int:
        """The seat that is wanted, or the first that is free."""
        if wanted is None:
            if None not in self.all:
                raise Refusal.TABLE_FULL()
            return self.all.index(None)
        if self.at(wanted) is not None:
            raise Refusal.SEAT_TAKEN()
        return wanted

    def put(self, number: int, seat: Seat | None) -> None:
        """Fills or frees a seat between matches."""
        assert self._final_line_up is not None, "In a match a seat is handed over."
        self._replace(number, seat)

    def shuffle(self, random: Random) -> None:
        taken = self.taken
        self._set([*random.sample(taken, len(taken)), *[None] * (len(self.all) - len(taken))])

    def clear_ready(self, only: Callable[[str], bool] = lambda player_id: True) -> None:
        for number, seat in enumerate(self.all):
            if seat and seat.ready and seat.player_id and only(seat.player_id):
                self._replace(number, _seat_for(seat.holder))

    def dealer_from(self, number: int) -> int:
        """The first player at or after this seat, numbered as `begin_match` will number them."""
        return len([seat for seat in self.all[:number] if seat]) % len(self.taken)

    def move_to_end(self, number: int) -> None:
        self._set([*self.all[:number], *self.all[number + 1 :], self.all[number]])

    def begin_match(self) -> None:
        """Closes the gaps, and makes those seated the line-up."""
        self._set(_seat_for(seat.holder) for seat in self.taken)
        self._held = {s.player_id: number for number, s in enumerate(self.taken) if s.player_id}
        self._final_line_up, self._handovers = None, 0
        self._work.update_lobby(takings=())

    def hand_over(self, match_id: str, round: int, number: int, holder: Holder) -> None:
        """Changes who plays a seat of the match in progress."""
        change, former = self._work.change, self.line_up[number].holder
        if holder.player_id is not None:
            self._count_taking(number)
        change.lock_players(self._held)
        if holder.player_id is not None:
            if holder.player_id not in self._held:
                change.add_players(match_id, {holder.player_id: number})
            self._held[holder.player_id] = number
        change.hand_over(match_id, self._handovers, round, number, former, holder)
        self._handovers += 1
        self._replace(number, _seat_for(holder))
        self._work.updates.state = True

    def end_match(self) -> None:
        self._final_line_up = self.taken
        self._work.replace_lobby(self._work.lobby.between_matches())

    def follow_merges(self, heir: Callable[[str], str]) -> None:
        """`heir` gives the id that a player has now."""

        def merged(seat: Seat) -> Seat:
            return replace(seat, player_id=seat.player_id and heir(seat.player_id))

        self._work.update_lobby(arrivals=tuple(map(heir, self._work.lobby.arrivals)))
        self._set(seat and merged(seat) for seat in self.all)
        if self._final_line_up is not None:
            self._final_line_up = [merged(seat) for seat in self._final_line_up]
        # As in history, the seat that they play stays theirs, or else the lowest that they held.
        highest_first = sorted(self._held.items(), key=lambda held: -held[1])
        self._held = {heir(player_id): number for player_id, number in highest_first}
        self._hold_own_seats()

    def _count_taking(self, number: int) -> None:
        """Every hand-over stays in history. Leaving is never refused, so coming back is bounded."""
        takings = self._work.lobby.takings
        if takings.count(number) >= limits.TAKINGS_PER_SEAT:
            raise Refusal.SEAT_CHANGED_TOO_OFTEN()
        self._work.update_lobby(takings=(*takings, number))

    def _hold_own_seats(self) -> None:
        for player_id in self._held:
            if (number := self.number_in_match(player_id)) is not None:
                self._held[player_id] = number

    def _replace(self, number: int, seat: Seat | None) -> None:
        self._set([*self.all[:number], seat, *self.all[number + 1 :]])

    def _set(self, seats: Iterable[Seat | None]) -> None:
        self._work.replace_lobby(self._work.lobby.with_seats(tuple(seats)))


def _seat_for(holder: Holder) -> Seat:
    return Seat(player_id=holder.player_id, bot=holder.bot)


def _find(seats: Sequence[Seat | None], player_id: str) -> int | None:
    for number, seat in enumerate(seats):
        if seat is not None and seat.player_id == player_id:
            return number
    return None
