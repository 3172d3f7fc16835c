"""`kaadi admin`: the commands and their arguments. `operating` does the work."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.terminal import faults_in_one_line

if TYPE_CHECKING:
    from app.cli.operating import Operator

admin = typer.Typer(help="Look after a site, even during play.", no_args_is_help=True)

PlayerId = Annotated[str, typer.Argument(metavar="PLAYER", help="The id that `find` gives.")]
RoomCode = Annotated[str, typer.Argument(metavar="ROOM", help="The room's code or link.")]


@admin.command()
def stats(as_json: Annotated[bool, typer.Option("--json", help="For a program.")] = False) -> None:
    """Print figures for the site."""
    _run(lambda operator: operator.stats(as_json))


@admin.command()
def find(
    text: Annotated[str, typer.Argument(help="Part of a name, a player's id, or a room's link.")],
    most: Annotated[int, typer.Option(min=1, max=10_000, help="How many of each to list.")] = 20,
) -> None:
    """Find players and rooms."""
    _run(lambda operator: operator.find(text, most))


@admin.command()
def link(
    player: PlayerId,
    hours: Annotated[int, typer.Option(min=1, max=168, help="How long the link lasts.")] = 24,
    sign_out: Annotated[
        bool, typer.Option("--sign-out", help="Also sign out all their devices.")
    ] = False,
) -> None:
    """Make a link that signs a device in as a player, once."""
    _run(lambda operator: operator.link(player, hours, sign_out))


@admin.command()
def rename(player: PlayerId, name: Annotated[str, typer.Argument(help="The new name.")]) -> None:
    """Change a player's name."""
    _run(lambda operator: operator.rename(player, name))


@admin.command()
def ban(player: PlayerId) -> None:
    """Shut a player out of the site, and free their seats."""
    _run(lambda operator: operator.set_banned(player, True))


@admin.command()
def unban(player: PlayerId) -> None:
    """Let a banned player back in."""
    _run(lambda operator: operator.set_banned(player, False))


@admin.command()
def export(player: PlayerId) -> None:
    """Print all that is stored about a player, as JSON."""
    _run(lambda operator: operator.export(player))


@admin.command()
def delete(
    player: PlayerId, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete a player for good. Their scores stay, with no name."""
    _run(lambda operator: operator.delete(player, asks=not yes))


@admin.command()
def close(room: RoomCode) -> None:
    """Send everyone out of a room, and keep them out."""
    _run(lambda operator: operator.set_closed(room, True))


@admin.command()
def reopen(room: RoomCode) -> None:
    """Open a closed room again, as it was left."""
    _run(lambda operator: operator.set_closed(room, False))


@admin.command()
def notice(text: Annotated[str, typer.Argument(help="One or two sentences.")]) -> None:
    """Show a notice at every table."""
    _run(lambda operator: operator.notice(text))


def _run(work: "Callable[[Operator], Awaitable[None]]") -> None:
    import asyncio

    from app.admin.opening import open_site
    from app.cli.operating import Operator
    from app.platform.settings import Settings

    async def on_the_site(settings: Settings) -> None:
        async with open_site(settings.database_url) as database:
            await work(Operator(database, settings))

    with faults_in_one_line():
        asyncio.run(on_the_site(Settings.from_environment()))
