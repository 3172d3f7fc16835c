"""The pages of history: mine, a match's and a room's."""

from functools import partial

from fastapi import Request, Response

from app.identity.passes import has_recovery_code
from app.ledger.picture import STEPS, Step, result_picture
from app.ledger.routes.matches import MatchInPath
from app.platform import limits
from app.platform.rates.rate_limits import address_of
from app.web.auth import Visitor
from app.web.code_lookup import find_room
from app.web.context import ThisNode, site_url
from app.web.pacing import LongJob
from app.web.render import PageRouter, render
from engine.games import GAMES

router = PageRouter()


@router.page("/me")
async def my_page(request: Request, node: ThisNode, player: Visitor) -> Response:
    if player is None:
        return render(request, "account/arrive.html", player=None)
    has_code = await has_recovery_code(node.database, player.id)
    return render(
        request, "history/me.html", player=player, has_code=has_code, games=GAMES, limits=limits
    )


@router.page("/m/{id}")
async def match_page(request: Request, player: Visitor, found: MatchInPath) -> Response:
    match = found.record()
    link = f"{site_url(request)}/m/{match.id}"
    return render(request, "history/match.html", player=player, match=match, link=link)


@router.page("/m/{id}/result.png")
async def match_picture(
    request: Request, node: ThisNode, _place: LongJob, found: MatchInPath
) -> Response:
    """For the link's preview."""
    node.rates.spend(limits.PICTURES_PER_ADDRESS, "picture", address_of(request))
    # Briefly, since a merge or a place that is passed on can change a finished match.
    headers = {"Cache-Control": f"max-age={60 if found.match.status == 'playing' else 3600}"}
    lines = found.match.lines()
    steps = []
    for line in ([line for line in lines if line.rounds] or lines)[:STEPS]:
        who, has_won = found.roster.shown(line.participant), line.result == "won"
        steps.append(Step(line.points, has_won, who["colour"], who["face"], who.get("character")))
    draw = partial(result_picture, found.match.game, tuple(steps))
    picture, _ = await node.bot_pool.behind_live_play(draw)
    return Response(picture, headers=headers, media_type="image/png")


@router.page("/r/{code}/history")
async def room_history_page(request: Request, player: Visitor, code: str) -> Response:
    room = await find_room(request, code, player)
    code, name = room.code, room.lobby["settings"]["name"]
    return render(request, "history/room.html", player=player, games=GAMES, code=code, name=name)
