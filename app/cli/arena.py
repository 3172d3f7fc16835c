"""`kaadi arena`: measures one bot against another."""

import json
from collections.abc import Iterator
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from statistics import fmean
from typing import Annotated

import typer
from pydantic import ValidationError
from rich.console import Console
from rich.markup import escape
from rich.progress import track

from app.cli.own_bot import FileBot
from engine.arena import BotFailed, Contest, Player, Score, wilson_interval
from engine.games import GAMES, find_game
from engine.types import Json

LEVEL_HELP = "baseline, easy, normal, hard, yardstick, or your own as file.py:function."


def arena(
    game: Annotated[str, typer.Argument(help=f"{' or '.join(GAMES)}.")],
    contender: Annotated[str, typer.Argument(help=f"The bot to measure: {LEVEL_HELP}")],
    opponent: Annotated[str, typer.Argument(help=f"The bot in all other seats: {LEVEL_HELP}")],
    matches: Annotated[
        int, typer.Option(min=1, help="Rounded up, so that each deal is played from every seat.")
    ] = 200,
    players: Annotated[int, typer.Option(help="Seats at the table.")] = 2,
    preset: Annotated[str | None, typer.Option(help="Start from this preset's rules.")] = None,
    rules: Annotated[str, typer.Option(help="House rules as JSON, over the preset's.")] = "{}",
    seed: Annotated[str, typer.Option(help="The same seed gives the same matches.")] = "arena",
    workers: Annotated[int, typer.Option(min=1, max=256, help="Processes to play in.")] = 1,
) -> None:
    """Play two bots against each other on the same deals with seats swapped."""
    try:
        bots = _player(contender), _player(opponent)
        contest = Contest(game, *bots, _rules(game, preset, rules), players, seed)
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise typer.BadParameter("; ".join(faults), param_hint="--rules") from None
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None

    matches += -matches % players
    console = Console(stderr=True)
    played = track(
        _play(contest, matches, workers),
        description=escape(f"{contender} against {opponent}"),
        total=matches,
        console=console,
        transient=True,
        disable=not console.is_terminal,
    )
    try:
        scores = list(played)
    except BotFailed as failure:
        typer.echo(failure, err=True)
        raise typer.Exit(1) from None
    typer.echo(_report(contest, scores))


def _player(name: str) -> Player:
    return FileBot.named(name) if ":" in name or name.endswith(".py") else name


def _rules(game: str, preset: str | None, text: str) -> Json:
    presets = find_game(game).presets
    if preset is not None and preset not in presets:
        raise ValueError(f"There is no preset {preset!r}. Choose from: {', '.join(presets)}.")
    try:
        rules = json.loads(text)
    except json.JSONDecodeError:
        rules = None
    if not isinstance(rules, dict):
        raise ValueError('--rules takes a JSON object, such as {"rounds": 4}.')
    return rules if preset is None else presets[preset] | rules


def _play(contest: Contest, matches: int, workers: int) -> Iterator[Score]:
    if workers == 1:
        yield from map(contest.play, range(matches))
        return
    # Workers leave Ctrl-C to this process, which ends them.
    with get_context("spawn").Pool(workers, signal, (SIGINT, SIG_IGN)) as pool:
        yield from pool.imap(contest.play, range(matches))


def _report(contest: Contest, scores: list[Score]) -> str:
    shares = [score.share for score in scores]
    low, high = wilson_interval(sum(shares), len(shares))
    won, lost = shares.count(1), shares.count(0)
    return (
        f"{contest.game}, {contest.players} players: {contest.contender} against "
        f"{contest.opponent}, {len(shares)} matches\n"
        f"won {won}, shared {len(shares) - won - lost}, lost {lost}, "
        f"mean lead {fmean(score.lead for score in scores):+.1f}\n"
        f"win rate {fmean(shares):.1%} (95% interval {low:.1%} to {high:.1%})"
    )
