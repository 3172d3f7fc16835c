"""A room as it stands in memory. Whatever changes it notes what to store and what to tell."""

from dataclasses import dataclass, field
from typing import Any

from app.common.clock import now
from app.common.codes import MATCH_ID_LENGTH, new_code
from app.common.errors import Refusal
from app.common.names import bot_name, told_apart
from app.rooms.protocol.notices import Notice
from app.rooms.services import Services
from app.rooms.state.live_match import Play
from app.rooms.state.lobby import Lobby, Seat
from app.rooms.state.presence import Attendance
from app.store.journal.changes import Change
from app.store.journal.epochs import Claim
from app.store.rooms import Holder, Status, StoredMatch
from engine import Outcome
from engine.games import GAMES
from engine.types import Json


@dataclass(slots=True)
class News:
    """What the room hears once the change is stored."""

    room: bool = False
    state: bool = False
    outcome: Outcome | None = None
    stand_in: bool = False
    # Notices and chat.
    remarks: list[Json] = field(default_factory=list)


class Table:
    def __init__(
        self, claim: Claim, match: StoredMatch | None, attendance: Attendance, services: Services
    ) -> None:
        self.lobby = Lobby.model_validate(claim.lobby)
        self.play = None if match is None else Play(match)
        self.names: dict[str, str | None] = {}
        self.attendance = attendance
        self.services = services
        self._change = Change(claim.room_id, claim.epoch)
        self._lobby_changed = False
        self.news = News(room=True, state=True)
        # The end of a match does not always come with a write to the lobby.
        if not self.is_playing:
            self.lobby.reopen()

    @property
    def is_playing(self) -> bool:
        return self.play is not None and self.play.status == "playing"

    def playing(self) -> Play:
        if self.play is None or self.play.status != "playing":
            raise Refusal.NO_MATCH()
        return self.play

    def check_between_matches(self) -> None:
        if self.is_playing:
            raise Refusal.MATCH_IN_PROGRESS()

    def own_seat(self, player_id: str) -> int:
        seat = self.lobby.seat_of(player_id)
        if seat is None:
            raise Refusal.NOT_SEATED()
        return seat

    def is_replaceable(self, seat: Seat) -> bool:
        wait = self.services.timings.seat_absence
        return self.is_playing and (
            seat.player_id is None or self.attendance.seconds_gone(seat.player_id) >= wait
        )

    def labels(self) -> dict[str | int, str | None]:
        """The name shown for each person by their id, and for each bot by its seat."""
        seated = [(n, seat.player_id) for n, seat in enumerate(self.lobby.seats) if seat]
        played = [(n, h.player_id) for n, h in enumerate(self.play.holders if self.play else ())]
        keys = [player_id or number for number, player_id in seated + played]
        keys = list(dict.fromkeys([*keys, *self.attendance.present]))
        names = [bot_name(key) if isinstance(key, int) else self.names.get(key) for key in keys]
        return dict(zip(keys, told_apart(names), strict=True))

    def label(self, key: str | int) -> str:
        return self.labels().get(key) or "?"

    def save_lobby(self) -> None:
        self._lobby_changed = self.news.room = True

    def show_room(self) -> None:
        self.news.room = True

    def remark(self, message: Json) -> None:
        self.news.remarks.append(message)

    def announce(self, notice: Notice, **names: str) -> None:
        self.remark({"type": "notice", **notice.say(**names)})

    def start_match(self) -> None:
        lobby = self.lobby
        lobby.seats = list(lobby.taken)
        lobby.clear_ready()
        holders = [seat.holder for seat in lobby.taken]
        stored = StoredMatch(
            id=new_code(MATCH_ID_LENGTH),
            game=lobby.game,
            rules=lobby.house_rules.model_dump(),
            rules_version=GAMES[lobby.game].version,
            seed=self.services.seeds(),
            status="playing",
            first_seq=(self.play.seq if self.play else 0) + 1,
            last_seq=None,
            started_at=now(),
            holders=holders,
            held={each.player_id: seat for seat, each in enumerate(holders) if each.player_id},
            handovers=0,
            moves=[],
        )
        self.play = Play(stored)
        self._change.start_match(stored)
        self.attendance.forget_missed_turns()
        self.save_lobby()
        self.news.state = True

    def move(self, play: Play, seat: int, move: Any, *, stand_in: bool = False) -> None:
        match, news = play.match, self.news
        round = match.round
        outcome = play.move(seat, move)
        news.state, news.outcome, news.stand_in = True, outcome, stand_in
        self._change.add_move(play.seq, seat, outcome.move, stand_in)
        if outcome.result is not None:
            self._change.score_round(play.id, round, play.seq, outcome.result, match.totals)
            self.attendance.have_read.clear()
            if match.phase == "over":
                self._close_match(play, "finished")

    def end_early(self, play: Play) -> None:
        play.match.end()
        play.seq += 1
        self._close_match(play, "finished" if play.match.winners else "abandoned")
        self.announce(Notice.ENDED_EARLY)

    def hand_seat(self, play: Play, seat: int, holder: Holder) -> None:
        self._change.lock_players(play.held)
        if holder.player_id is not None and holder.player_id not in play.held:
            self._change.add_players(play.id, {holder.player_id: seat})
        former = play.holders[seat]
        self._change.hand_over(play.id, play.handovers, play.match.round, seat, former, holder)
        play.hand_seat(seat, holder)
        self.lobby.seats[seat] = Seat(player_id=holder.player_id, bot=holder.bot)
        self.save_lobby()
        self.news.state = True

    def take_change(self) -> Change | None:
        change = self._change
        if self._lobby_changed:
            change.set_lobby(self.lobby.model_dump(), self.play.id if self.play else None)
            self._lobby_changed = False
        if not change.rows:
            return None
        self._change = Change(change.room_id, change.epoch)
        return change

    def take_news(self) -> News:
        news, self.news = self.news, News()
        return news

    def _close_match(self, play: Play, status: Status) -> None:
        play.status = status
        self._change.end_match(play.id, status, play.seq, play.match.winners)
        if status == "finished":
            self._change.lock_players(play.held)
            self._change.count_results(play.id, play.match.totals, play.match.winners)
        self.attendance.forget_missed_turns()
        self.lobby.reopen()
        self.news.room = self.news.state = True
