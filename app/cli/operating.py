"""What each `kaadi admin` command does and prints. Live rooms learn of it at their node's poll."""

import json
from dataclasses import dataclass
from datetime import datetime, timedelta

import typer

from app.admin import finding
from app.admin.daily_backups import last_backup
from app.admin.finding import FoundPlayer, FoundRoom
from app.admin.reports import export_player, site_figures
from app.cli.terminal import harmless, say
from app.identity import accounts, passes
from app.platform.codes import room_code_in
from app.platform.database import Database
from app.platform.errors import CannotStart, Refusal
from app.platform.settings import Settings
from app.platform.user_text import clean_name, clean_notice, is_storable
from app.rooms.store.rooms import room_with_code, set_closed
from app.rooms.store.site_notices import post_notice

_ROOMS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Operator:
    database: Database
    settings: Settings

    async def stats(self, as_json: bool) -> None:
        figures = await site_figures(self.database)
        backed_up_at = await last_backup(self.database)
        if as_json:
            say(json.dumps(figures | {"last_backup": backed_up_at and backed_up_at.isoformat()}))
            return
        for name, figure in figures.items():
            say(f"{name.replace('_', ' ').capitalize():<24}{figure:>10,}")
        say(f"{'Last daily backup':<24}{_time(backed_up_at) if backed_up_at else 'none':>10}")

    async def find(self, text: str, most: int) -> None:
        if not is_storable(text):
            raise Refusal.BAD_TEXT()
        players = await finding.find_players(self.database, text, most + 1)
        rooms = await finding.find_rooms(self.database, text, most + 1)
        if not players and not rooms:
            raise CannotStart(f"No player or room matches “{text}”.")
        for player in players[:most]:
            _show_player(player)
        for room in rooms[:most]:
            _show_room(room)
        if max(len(players), len(rooms)) > most:
            say("There are more. Give more of the name, or raise --most.")

    async def link(self, typed: str, hours: int, sign_out: bool) -> None:
        player = await self._player(typed)
        if player.banned_at:
            raise CannotStart(f"{_called(player)} is banned. Unban them first.")
        if sign_out:
            await accounts.sign_out_others(self.database, player.id, kept_device="")
        expires_at = self.database.now() + timedelta(hours=hours)
        code = await passes.issue_pass(self.database, player.id, "transfer", expires_at)
        say(f"{self.settings.public_url or ''}/me/arrive#{code}")
        say(f"It signs one device in as {_called(player)}, until {_time(expires_at)}.", err=True)
        if self.settings.public_url is None:
            say("Put the site's address in front of it, or set KAADI_PUBLIC_URL.", err=True)

    async def rename(self, typed: str, typed_name: str) -> None:
        player, name = await self._player(typed), clean_name(typed_name)
        await accounts.rename(self.database, player.id, name)
        say(f"{_called(player)} is now called {name}.")

    async def set_banned(self, typed: str, is_banned: bool) -> None:
        player = await self._player(typed)
        await accounts.set_banned(self.database, player.id, is_banned)
        say(f"{_called(player)} is {'banned' if is_banned else 'not banned'}.")

    async def export(self, typed: str) -> None:
        stored = await export_player(self.database, (await self._player(typed)).id)
        for line in json.dumps(stored, indent=1, ensure_ascii=False, default=str).split("\n"):
            say(line)

    async def delete(self, typed: str, *, asks: bool) -> None:
        player = await self._player(typed)
        if asks:
            typer.confirm(harmless(f"Delete {_called(player)} for good?"), abort=True)
        await accounts.delete_player(self.database, player.id)
        say(f"Deleted {_called(player)}.")

    async def set_closed(self, typed: str, is_closed: bool) -> None:
        code = room_code_in(typed)
        room = None if code is None else await room_with_code(self.database, code)
        if room is None:
            raise CannotStart(f"No room has the code “{typed}”. Look with: kaadi admin find NAME")
        if room.is_closed != is_closed:
            await set_closed(self.database, room.id, is_closed)
        say(f"Room {room.code} is {'closed' if is_closed else 'open'}.")

    async def notice(self, text: str) -> None:
        await post_notice(self.database, clean_notice(text))
        say("The notice is on its way to every table.")

    async def _player(self, typed: str) -> FoundPlayer:
        """Only by id: names are shared, and anyone can take another's."""
        player = await finding.player_with_id(self.database, typed)
        if player is None:
            raise CannotStart(f"No player has the id “{typed}”. Look with: kaadi admin find NAME")
        return player


def _show_player(player: FoundPlayer) -> None:
    # What users typed ends its line, so that it can't pass for one of the other fields.
    say(f"Player {player.id}  {player.name}")
    banned = f", banned {_time(player.banned_at)}" if player.banned_at else ""
    counts = f"matches: {player.matches}, rooms: {len(player.rooms)}"
    say(f"  joined {_time(player.created_at)}{banned}, {counts}")
    for code, name in player.rooms[:_ROOMS_SHOWN]:
        say(f"  room {code}  {name or ''}".rstrip())


def _show_room(room: FoundRoom) -> None:
    say(f"Room {room.code}  {room.name or ''}".rstrip())
    closed = f", closed {_time(room.closed_at)}" if room.closed_at else ""
    say(f"  {room.game}, last used {_time(room.active_at)}{closed}")
    for member in room.members:
        role = "owner" if member.id == room.owner else "member"
        status = "removed" if member.is_removed else "online" if member.is_online else ""
        say(f"  {role:<6} {member.id}  {status:<7}  {member.name}")


def _called(player: FoundPlayer) -> str:
    return f"{player.name} ({player.id})"


def _time(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC"
