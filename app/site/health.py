"""What proxies and monitors ask."""

import ipaddress

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from app.platform.errors import Refusal
from app.web.context import ThisNode
from app.web.errors import DOCUMENTED

router = APIRouter(tags=["health"])

_SET_BY_PROXIES = ("forwarded", "x-forwarded-for", "x-forwarded-proto", "x-real-ip", "via")


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def healthz() -> dict[str, str]:
    """The process is up."""
    return {"status": "ok"}


@router.get("/readyz", responses={503: DOCUMENTED[503]})
@router.head("/readyz", include_in_schema=False)
async def readyz(node: ThisNode) -> dict[str, str]:
    """The database answers, its last write succeeded, and no periodic task keeps failing."""
    if not (node.periodic_tasks.are_healthy and await node.database.is_ready()):
        raise Refusal.UNAVAILABLE()
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def read_metrics(request: Request) -> Response:
    # So that no proxy, tunnel or platform publishes them, whether or not it was told not to.
    is_proxied = any(header in request.headers for header in _SET_BY_PROXIES)
    if is_proxied or request.client is None or ipaddress.ip_address(request.client.host).is_global:
        raise Refusal.NOT_FOUND()
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)
