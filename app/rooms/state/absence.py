"""What being gone costs. Every such rule asks here, and is worked out from `Presence` alone.

A slow game's players are expected to be offline, so there every limit is one of days, and
days on which the site was off don't count.
"""

from app.platform.downtime import Downtime
from app.platform.timings import Timings
from app.rooms.state.presence import Presence
from app.rooms.state.settings import Settings
from app.rooms.state.unit_of_work import UnitOfWork


def limit_for(seconds: float, settings: Settings, timings: Timings) -> float:
    """What a live game's limit comes to under these settings."""
    return timings.slow_absence if settings.is_slow else seconds


def time_counted(seconds_gone: float, settings: Settings, downtime: Downtime) -> float:
    """How much of an absence counts toward that limit."""
    return downtime.seconds_on(seconds_gone) if settings.is_slow else seconds_gone


class Absence:
    __slots__ = ("_downtime", "_presence", "_timings", "_work")

    def __init__(
        self, work: UnitOfWork, presence: Presence, timings: Timings, downtime: Downtime
    ) -> None:
        self._downtime = downtime
        self._work = work
        self._presence = presence
        self._timings = timings

    def is_missed(self, player_id: str) -> bool:
        """They can't be counted on, so a host's role may pass from them, or a match begin."""
        is_offline = player_id not in self._presence.connected
        return self._presence.is_away(player_id) or (is_offline and self._is_gone(player_id, 0))

    def has_lapsed(self, player_id: str) -> bool:
        """Between matches they are not Ready, their seat gives way, and the queue skips them."""
        return self._is_gone(player_id, self._timings.lapse)

    def is_replaceable(self, player_id: str) -> bool:
        """During a match, the host may hand their seat to someone else."""
        return self._is_gone(player_id, self._timings.seat_absence) or self._has_quit(player_id)

    def has_gone_home(self, player_id: str) -> bool:
        """They lose their place in the queue, and are no reason to keep a match open."""
        return self._is_gone(player_id, self._timings.gone_home) or self._has_quit(player_id)

    def may_be_lost(self, player_id: str) -> bool:
        """They may be the newcomer who says that they have lost their browser."""
        is_offline = player_id not in self._presence.connected
        return is_offline and self._presence.seconds_gone(player_id) >= self._timings.seat_absence

    def waits(self) -> list[float]:
        """The seconds until each of the answers above will change by itself."""
        timings, lobby = self._timings, self._work.lobby
        offline = set(lobby.seating.expected) - self._presence.connected
        return [
            limit - gone
            for gone in map(self._seconds_gone, offline)
            for seconds in (timings.seat_absence, timings.lapse, timings.gone_home)
            if gone < (limit := limit_for(seconds, lobby.settings, timings))
        ]

    def _is_gone(self, player_id: str, seconds: float) -> bool:
        limit = limit_for(seconds, self._work.lobby.settings, self._timings)
        return self._seconds_gone(player_id) >= limit

    def _seconds_gone(self, player_id: str) -> float:
        gone = self._presence.seconds_gone(player_id)
        return time_counted(gone, self._work.lobby.settings, self._downtime)

    def _has_quit(self, player_id: str) -> bool:
        """In a slow game, missing turns shows sooner than the calendar does."""
        is_offline = player_id not in self._presence.connected
        return (
            self._work.lobby.settings.is_slow and is_offline and self._presence.is_away(player_id)
        )
