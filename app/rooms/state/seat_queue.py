"""Who is waiting for a seat or about to leave one, and who gives way to whom."""

from collections.abc import Iterable, Mapping

from app.platform import limits
from app.platform.errors import Refusal
from app.platform.notices import Notice
from app.rooms.state.absence import Absence
from app.rooms.state.lobby import Seat
from app.rooms.state.names import Names
from app.rooms.state.presence import Presence
from app.rooms.state.seats import Seats
from app.rooms.state.unit_of_work import UnitOfWork


class SeatQueue:
    __slots__ = ("_absence", "_names", "_presence", "_seats", "_work")

    def __init__(
        self, work: UnitOfWork, seats: Seats, presence: Presence, absence: Absence, names: Names
    ) -> None:
        self._work = work
        self._seats = seats
        self._presence = presence
        self._absence = absence
        self._names = names

    @property
    def waiting(self) -> list[str]:
        """In order. Someone who has lapsed is skipped, but keeps their place."""
        return [
            each for each in self._work.lobby.seating.queue if not self._absence.has_lapsed(each)
        ]

    def join(self, player_id: str) -> None:
        lobby = self._work.lobby
        if player_id in lobby.seating.expected:
            return
        self.require_space()
        self._seats.set_queue([*lobby.seating.queue, player_id])

    def require_space(self) -> None:
        if len(self._work.lobby.seating.queue) >= limits.QUEUE_LENGTH:
            raise Refusal.QUEUE_FULL()

    def withdraw(self, *ids: str) -> None:
        self._seats.set_queue(each for each in self._work.lobby.seating.queue if each not in ids)

    def open_seats(self, *, bots_give_way: bool = False) -> list[int]:
        """Where a newcomer can sit between matches: free seats, else lapsed ones, else bots'."""
        seats, absence, owner = self._seats, self._absence, self._work.lobby.roles.owner
        free = [number for number, seat in enumerate(seats.all) if seat is None]
        lapsed = sorted(
            filter(absence.has_lapsed, seats.people),
            key=lambda each: (each == owner, -self._presence.seconds_gone(each)),
        )
        bots = [number for number, seat in enumerate(seats.all) if seat and seat.bot]
        return free or [*map(seats.require_seated, lapsed)] or (bots[::-1] if bots_give_way else [])

    def seat(self, player_id: str, number: int, *, ready: bool = False) -> None:
        """Puts someone who has no seat in one of the `open_seats`."""
        former, label = self._seats.at(number), self._names.label
        if former is not None:
            name = label(former.holder)
            self._work.announce(Notice.SEAT_HANDED_OVER, name=label(player_id), former=name)
        elif player_id in self._work.lobby.seating.queue:
            self._work.announce(Notice.SEATED, name=label(player_id))
        self._seats.put(number, Seat(player_id=player_id, ready=ready))

    def seat_all(self, ids: Iterable[str], *, bots_give_way: bool, ready: bool = False) -> None:
        """As many of them as there are seats for."""
        for player_id in ids:
            if numbers := self.open_seats(bots_give_way=bots_give_way):
                self.seat(player_id, numbers[0], ready=ready)

    def unseat(self, player_id: str, notice: Notice = Notice.LEFT) -> None:
        self._work.announce(notice, name=self._names.label(player_id))
        self._seats.put(self._seats.require_seated(player_id), None)

    def release_leavers(self) -> None:
        for player_id in self._work.lobby.seating.leaving:
            self.unseat(player_id)

    @property
    def would_regroup(self) -> bool:
        """Whether `regroup` would change the line-up of the match in progress."""
        lobby = self._work.lobby
        if lobby.seating.leaving or self._spare_bots():
            return True
        has_space = len(lobby.seating.seats) < lobby.settings.table_sizes[-1] or self.open_seats(
            bots_give_way=True
        )
        return bool(self.waiting and (has_space or lobby.settings.lowest_gives_way))

    def regroup(self, scores: Mapping[str, int], next_dealer: int | None = None) -> None:
        """Changes the line-up at the end of a match. `scores` are the last round's, by person."""
        last = len(self._seats.line_up) - 1
        for number in self._spare_bots():
            self._seats.put(number, None)
        self.release_leavers()
        if next_dealer == 0:
            # Newcomers sit where the deal has just been, so that nobody loses their turn to deal.
            self._seats.move_to_end(last)
        # They asked to play while these rules were being played, so they need not say Ready.
        self.seat_all(self.waiting, bots_give_way=True, ready=True)
        lobby, waiting = self._work.lobby, self.waiting
        played = [
            each for each in (*lobby.seating.arrivals, *lobby.seating.people) if each in scores
        ]
        if lobby.settings.open_table and lobby.settings.lowest_gives_way and waiting and played:
            lowest = min(played, key=scores.__getitem__)
            self.unseat(lowest, Notice.GAVE_WAY)
            self.seat_all(waiting, bots_give_way=False, ready=True)
            self.join(lowest)

    def _spare_bots(self) -> list[int]:
        """At an open table a bot only finishes a person's round, unless the table needs it."""
        lobby, seats = self._work.lobby, self._seats
        if not lobby.settings.open_table:
            return []
        kept = {*seats.held.values()}
        bots = [number for number in sorted(kept) if (seat := seats.at(number)) and seat.bot]
        players = len(seats.taken) - len(lobby.seating.leaving) + len(self.waiting)
        return bots[: max(0, players - lobby.settings.table_sizes[0])]
