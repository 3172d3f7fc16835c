"""The `kaadi` command.

Each command imports what it needs, because bot workers import this module and need no server.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from app.cli.arena import arena

cli = typer.Typer(
    help="Elewenjewe and Conquer, with friends in the browser.",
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
    from app.common.settings import Settings
    from app.server.logs import start_logging

    with _faults_in_one_line():
        settings = Settings.from_environment()
        start_logging(settings.log_level)

        from app.cli.banner import print_banner
        from app.main import create_app
        from app.server import runner

        announce = partial(print_banner, settings, host, for_phones=qr)
        runner.serve(create_app(settings), host, settings.port if port is None else port, announce)


@cli.command()
def backup(file: Annotated[Path, typer.Argument(help="The copy to make.")]) -> None:
    """Copy the SQLite database to a new file, even during play."""
    from app.cli.backup import back_up
    from app.common.settings import Settings

    with _faults_in_one_line():
        original = back_up(Settings.from_environment().database_url, file)
    typer.echo(f"Copied {original} to {file}")


@cli.command()
def words() -> None:
    """Print every phrase in English, to translate."""
    from app.web.assets import english_catalogue

    typer.echo(english_catalogue())


cli.command()(arena)


@cli.command()
def version() -> None:
    """Print the release's number."""
    from importlib import metadata

    typer.echo(metadata.version("kaadi"))


@contextmanager
def _faults_in_one_line() -> Iterator[None]:
    from app.common.errors import CannotStart

    try:
        yield
    except CannotStart as reason:
        typer.echo(reason, err=True)
        raise typer.Exit(1) from None
