"""What being offline costs. Every such rule asks here how long someone has been gone.

In a slow game it costs nothing. There, only someone who is away, having missed turns, is absent.
"""

from datetime import timedelta

from app.rooms.services import Services
from app.rooms.state.presence import Presence
from app.rooms.state.unit_of_work import UnitOfWork


class Absence:
    __slots__ = ("_clock", "_presence", "_timings", "_work")

    def __init__(self, work: UnitOfWork, presence: Presence, services: Services) -> None:
        self._work = work
        self._presence = presence
        self._clock = services.clock
        self._timings = services.timings
        presence.recall_missed_turns(work.lobby.missed_turns)

    def seconds_gone(self, player_id: str) -> float:
        gone, since = self._presence.seconds_gone(player_id), self._work.lobby.gone_since
        if player_id in self._presence.connected or player_id not in since:
            return gone
        return max(gone, (self._clock.now() - since[player_id]).total_seconds())

    def is_missed(self, player_id: str) -> bool:
        """They are offline or away, so a host's role may pass from them, or their seat to a bot."""
        if self._work.lobby.is_slow:
            return self._presence.is_away(player_id)
        return not self._presence.is_attentive(player_id)

    def is_replaceable(self, player_id: str) -> bool:
        """During a match, the host may hand their seat to someone else."""
        return self._is_gone_for(player_id, self._timings.seat_absence)

    def has_lapsed(self, player_id: str) -> bool:
        """Between matches they are not Ready, their seat gives way, and the queue skips them."""
        return not self._work.lobby.is_slow and self._is_gone_for(player_id, self._timings.lapse)

    def has_gone_home(self, player_id: str) -> bool:
        """They lose their place in the queue, and are no reason to keep a match open."""
        return self._is_gone_for(player_id, self._timings.gone_home)

    def note(self) -> None:
        """Stores who has lapsed or missed a slow turn, since presence goes with the memory."""
        lobby, now = self._work.lobby, self._clock.now()
        since = {
            each: lobby.gone_since.get(each) or now - timedelta(seconds=self.seconds_gone(each))
            for each in lobby.expected
            if self.has_lapsed(each)
        }
        if since != lobby.gone_since:
            self._work.update_lobby(gone_since=since)
        missed = dict(self._presence.missed_turns) if lobby.is_slow else {}
        if missed != lobby.missed_turns:
            self._work.update_lobby(missed_turns=missed)

    def waits(self) -> list[float]:
        """The seconds until each of the answers above will change by itself."""
        if self._work.lobby.is_slow:
            return []
        timings = self._timings
        offline = set(self._work.lobby.expected) - self._presence.connected
        return [
            limit - gone
            for gone in map(self.seconds_gone, offline)
            for limit in (timings.seat_absence, timings.lapse, timings.gone_home)
            if gone < limit
        ]

    def _is_gone_for(self, player_id: str, seconds: float) -> bool:
        if self._work.lobby.is_slow:
            return self._presence.is_away(player_id) and player_id not in self._presence.connected
        return self.seconds_gone(player_id) >= seconds
