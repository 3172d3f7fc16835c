"""The puzzles' page."""

from fastapi import Request, Response

from app.lessons.routes import NamedGame
from app.platform.errors import Refusal
from app.web.render import PageRouter, render
from engine.games import GAMES

router = PageRouter()


@router.page("/puzzles/{game}")
async def puzzle_page(request: Request, game: NamedGame) -> Response:
    if game.puzzles is None:
        raise Refusal.NOT_FOUND()
    others = [other.id for other in GAMES.values() if other.puzzles and other is not game]
    return render(request, "puzzle.html", game=game.id, others=others)
