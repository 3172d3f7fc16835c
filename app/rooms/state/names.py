"""A room's members, and how its people and bots are shown."""

from collections.abc import Iterable, KeysView
from datetime import datetime, timedelta

from app.identity.players import Identity
from app.ledger.members import add_member, add_name, move_member
from app.ledger.names import set_name
from app.ledger.participants import Member, Roster, free_colour
from app.platform import limits
from app.platform.errors import Refusal
from app.platform.lookalikes import look_alike
from app.rooms.state.presence import Presence
from app.rooms.state.seats import Seats
from app.rooms.state.unit_of_work import UnitOfWork

INSTANT = timedelta(microseconds=1)


class Names:
    __slots__ = ("_identities", "_members", "_presence", "_roster", "_seats", "_work")

    def __init__(self, work: UnitOfWork, seats: Seats, presence: Presence) -> None:
        self._work = work
        self._seats = seats
        self._presence = presence
        # A player who was merged is left out.
        self._identities: dict[str, Identity] = {}
        self._members: dict[str, Member] = {}
        self._roster: Roster | None = None

    def __contains__(self, player_id: str) -> bool:
        return player_id in self._identities

    @property
    def members(self) -> KeysView[str]:
        """Everyone who has been in the room."""
        return self._members.keys()

    def exists(self, player_id: str) -> bool:
        """They have been neither merged, deleted nor banned."""
        return player_id in self._identities and not self._identities[player_id].is_gone

    def has_device(self, player_id: str) -> bool:
        return player_id not in self._members or self._members[player_id].has_device

    def without_device(self, name: str) -> list[str]:
        """Those with no device who are called this. Marks count, since they tell names apart."""
        names = (self._members[each] for each in self.roster.names)
        return [each.id for each in names if (each.name or "").casefold() == name.casefold()]

    @property
    def roster(self) -> Roster:
        if self._roster is None:
            self._roster = Roster(self._members.values())
        return self._roster

    def label(self, participant: str) -> str:
        return self.roster.persona(participant).name or "?"

    @property
    def by_standing(self) -> list[str]:
        """The members, from the one who came first."""
        return sorted(self._members, key=lambda each: self._members[each].joined_at)

    @property
    def last_arrival(self) -> datetime:
        return max(member.joined_at for member in self._members.values())

    def arrival(self, player_id: str) -> datetime | None:
        """When they first came in themselves, whoever's place they have been given since."""
        member = self._members.get(player_id)
        return self._work.lobby.door.first_came.get(player_id, member and member.joined_at)

    def load(self, members: Iterable[Member]) -> None:
        self._members = {member.id: member for member in members}
        self._roster = None

    def learn(self, identities: Iterable[Identity]) -> None:
        for each in identities:
            known = self._identities.get(each.id)
            if each.merged_into:
                self._identities.pop(each.id, None)
            if each.merged_into or (known and known.revision > each.revision):
                continue
            self._identities[each.id] = each
            if member := self._members.get(each.id):
                news = member._replace(name=each.name, face=each.face, named_at=each.named_at)
                self._members[each.id], self._roster = news, None
        self._work.updates.room = True

    def join(self, player_id: str, now: datetime) -> None:
        """Makes a member of someone whose identity is known, unless they are one."""
        if player_id in self._members or player_id not in self._identities:
            return
        members, who = self._members.values(), self._identities[player_id]
        there = {*self._seats.people, *self._presence.connected}
        colour = free_colour(
            (member.colour for member in members if member.id in there),
            (member.colour for member in members if member.name is not None),
        )
        # The order of arrival must survive a tie, and a node whose clock is behind.
        at = max([now, *(member.joined_at + INSTANT for member in members)])
        self._members[player_id] = Member(player_id, who.name, who.face, who.named_at, colour, at)
        self._roster = None
        add_member(self._work.change, player_id, colour, at)
        self._work.updates.room = True

    def add(self, player_id: str, name: str, now: datetime) -> None:
        """Makes a member of someone who has no device."""
        if sum(not each.has_device for each in self._members.values()) >= limits.NAMES_PER_ROOM:
            raise Refusal.TOO_MANY_NAMES(most=limits.NAMES_PER_ROOM)
        self.learn([Identity(player_id, name, None, None, 0, None, None)])
        self.join(player_id, now)
        self._members[player_id] = self._members[player_id]._replace(has_device=False)
        add_name(self._work.change, player_id, name, now)

    def rename(self, player_id: str, name: str | None, now: datetime) -> None:
        """For someone who has no device. None deletes them, which frees their name."""
        was = self._identities[player_id]
        # Mending a capital letter does not send them to the back of those who share the name.
        is_alike = look_alike(was.name or "", name or "")
        named_at = was.named_at if is_alike else max(now, self.last_arrival + INSTANT)
        self.learn([was._replace(name=name, named_at=named_at, revision=was.revision + 1)])
        set_name(self._work.change, player_id, name, named_at, now)

    def pass_on(self, former: str, heir: str) -> None:
        """The heir gets the former's colour and claim to a name."""
        change, old, new = self._work.change, self._members[former], self._members[heir]
        if old.joined_at < new.joined_at:
            for member, other in ((old, new), (new, old)):
                place = member._replace(colour=other.colour, joined_at=other.joined_at)
                self._members[member.id] = place
                move_member(change, place)
            self._roster = None
            self._work.updates.room = True
