"""The `kaadi` command."""

from typing import Annotated

import typer

from app.arena import arena

cli = typer.Typer(help="Elewenjewe and Conquer, with friends in the browser.", no_args_is_help=True)


@cli.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, envvar="PORT")] = 8000,
) -> None:
    """Migrate the database and serve."""
    # Imported here because each bot worker imports this module, and needs none of the server.
    from app import server
    from app.main import create_app
    from app.settings import CannotStart, Settings

    try:
        app = create_app(Settings())
        server.serve(app, host, port, lambda port: typer.echo(f"Kaadi is at http://{host}:{port}"))
    except CannotStart as reason:
        typer.echo(reason, err=True)
        raise typer.Exit(1) from None


@cli.command()
def words() -> None:
    """Print the English message catalogue, to translate."""
    from app.web.assets import english_catalogue

    typer.echo(english_catalogue())


cli.command()(arena)
