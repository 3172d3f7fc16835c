"""What a replay or an export depends on: a place among the node's long jobs, and its slices."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import Depends, Request

from app.platform.cpu_time import Slices
from app.platform.rates.rate_limits import address_of
from app.web.auth import Visitor
from app.web.context import ThisNode
from app.web.pacing import give_way, leave_turn, slices_of


async def _begin(request: Request, node: ThisNode, player: Visitor) -> AsyncIterator[Slices]:
    leave_turn(request)
    async with node.long_jobs.place(player.id if player else None, address_of(request)):
        await give_way(request)
        yield slices_of(request)


# The place is given up before the answer is sent, which a client may be slow to read.
LongJob = Annotated[Slices, Depends(_begin, scope="function")]
