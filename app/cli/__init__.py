"""The `kaadi` command.

Each command imports what it needs, because bot workers import this module and need no server.
"""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from app.cli.admin import admin
from app.cli.arena import arena
from app.cli.terminal import faults_in_one_line, print_in_utf8
from app.cli.words import words

cli = typer.Typer(
    help="Card games, with friends in the browser.",
    callback=print_in_utf8,
    no_args_is_help=True,
    add_completion=False,
    # They would print local variables, the database's password among them.
    pretty_exceptions_enable=False,
)


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="0 takes any free one.", show_default="PORT, or 8000"),
    ] = None,
    qr: Annotated[bool, typer.Option(help="Print the address for phones, and its QR code.")] = True,
) -> None:
    """Migrate the database and serve."""
    from app.platform.server.logs import start_logging
    from app.platform.settings import Settings

    with faults_in_one_line():
        settings = Settings.from_environment()
        start_logging(settings.log_level)

        from app.cli.banner import print_banner
        from app.main import create_app
        from app.platform.server import runner

        announce = partial(print_banner, settings, host, for_phones=qr)
        runner.serve(create_app(settings), host, settings.port if port is None else port, announce)


@cli.command()
def backup(file: Annotated[Path, typer.Argument(help="The copy to make.")]) -> None:
    """Copy the SQLite database to a new file, even during play."""
    from app.admin.backups import back_up
    from app.platform.settings import Settings

    with faults_in_one_line():
        original = back_up(Settings.from_environment().database_url, file)
    typer.echo(f"Copied {original} to {file}")


@cli.command()
def restore(file: Annotated[Path, typer.Argument(help="The backup to restore.")]) -> None:
    """Put a SQLite backup in the database's place. Stop the server first."""
    from app.admin import backups
    from app.platform.settings import Settings

    with faults_in_one_line():
        path, former = backups.restore(Settings.from_environment().database_url, file)
    typer.echo(f"Restored {file} to {path}")
    if former is not None:
        typer.echo(f"The database that it replaced is kept as {former}")


@cli.command()
def copy(
    from_url: Annotated[str, typer.Argument(help="The site's database, written as DATABASE_URL.")],
    to_url: Annotated[str, typer.Argument(help="An empty SQLite or Postgres database.")],
) -> None:
    """Copy a whole site into an empty database of either kind."""
    import asyncio

    from app.admin.site_copy import copy_site
    from app.platform.settings import check_database_url

    with faults_in_one_line():
        check_database_url(from_url, "FROM_URL")
        check_database_url(to_url, "TO_URL")
        rows = asyncio.run(copy_site(from_url, to_url))
    typer.echo(f"Copied {rows:,} rows. Set DATABASE_URL to the new database, and restart Kaadi.")


cli.command()(words)
cli.command()(arena)
cli.add_typer(admin, name="admin")


@cli.command()
def version() -> None:
    """Print the release's number."""
    from importlib import metadata

    typer.echo(metadata.version("kaadi"))
