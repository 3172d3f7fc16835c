"""The room socket: finds who a client is, and connects them to their room."""

import asyncio

from fastapi import APIRouter, WebSocket
from starlette.status import WS_1012_SERVICE_RESTART

from app.ledger.newcomers import games_new_to
from app.platform import limits
from app.platform.database import Unavailable
from app.platform.errors import Refusal, RequestRefused
from app.platform.rates.rate_limits import address_of
from app.platform.server.transport import Transport, open_transport
from app.rooms.protocol.connection import close_for
from app.web.auth import identify
from app.web.code_lookup import find_room_or_table
from app.web.context import node_of
from app.web.errors import report_unavailable

router = APIRouter()


@router.websocket("/ws/{code}")
async def room_socket(websocket: WebSocket, code: str) -> None:
    # Accepted first: a proxy gives a handshake little time, and only a close can carry a reason.
    async with open_transport(websocket, websocket.app.state.timings.send_deadline) as transport:
        try:
            await _serve(websocket, code, transport)
        except RequestRefused as refused:
            close_for(transport, refused.refusal)
        except Unavailable as failure:
            close_for(transport, report_unavailable(failure).refusal)


async def _serve(websocket: WebSocket, code: str, transport: Transport) -> None:
    node, player = node_of(websocket), await identify(websocket)
    if player is None:
        raise Refusal.NOT_SIGNED_IN()
    node.rates.spend(limits.CONNECTIONS_PER_PLAYER, "connection", player.id)
    # The room itself lets them in, has them knock or refuses them.
    row, new_to = await asyncio.gather(
        find_room_or_table(websocket, code, player, for_outsiders=True),
        games_new_to(node.database, player.id),
    )
    if row.code != code:
        # A proxy sends each spelling to a node of its own.
        raise Refusal.NO_SUCH_ROOM()
    # The room reads its own lobby, and this copy would last as long as the socket.
    row, player = row._replace(lobby={}), player._replace(new_to=new_to)
    with node.hub.connect(row, player, address_of(websocket), transport) as connection:
        if "sit" in websocket.query_params:
            connection.receive(b'{"type":"sit","id":"sit"}', is_text=True)
        connection.is_cut_off = (
            await transport.listen(connection.receive) == WS_1012_SERVICE_RESTART
        )
