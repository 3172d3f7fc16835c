"""What `uvicorn app.main:app` runs: the application, set up as `kaadi serve` would set it up."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from logging import getLogger

from fastapi import FastAPI
from starlette.types import ASGIApp, Receive, Scope, Send

from app.platform.errors import CannotStart
from app.platform.server.logs import adopt_uvicorn_logs, start_logging
from app.platform.server.proxies import TrustedProxies, undo_uvicorn_forwarding
from app.platform.settings import Settings

log = getLogger(__name__)


class AppFromEnvironment:
    """Reads the environment when the server starts, so that importing it has no effect."""

    def __init__(self, create_app: Callable[[Settings], FastAPI]) -> None:
        self._create_app = create_app
        self._app: ASGIApp | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._run_lifespan(receive, send)
        elif self._app is None:
            raise RuntimeError("Kaadi needs ASGI's lifespan events. Do not turn them off.")
        else:
            undo_uvicorn_forwarding(scope)
            await self._app(scope, receive, send)

    async def _run_lifespan(self, receive: Receive, send: Send) -> None:
        # Starlette's own handling would turn CannotStart into a traceback.
        _stop_uvicorn_compressing(send)
        await receive()
        async with AsyncExitStack() as running:
            try:
                await self._start(running)
            except CannotStart as reason:
                await send({"type": "lifespan.startup.failed", "message": str(reason)})
                return
            except Exception:
                # If it were raised, uvicorn would take lifespans for unsupported and serve on.
                log.exception("The server could not start.")
                await send({"type": "lifespan.startup.failed"})
                return
            await send({"type": "lifespan.startup.complete"})
            await receive()
        log.info("Stopped.")
        await send({"type": "lifespan.shutdown.complete"})

    async def _start(self, running: AsyncExitStack) -> None:
        settings = Settings.from_environment()
        start_logging(settings.log_level)
        adopt_uvicorn_logs()
        app = self._create_app(settings)
        await running.enter_async_context(app.router.lifespan_context(app))
        self._app = TrustedProxies(app, settings)


def _stop_uvicorn_compressing(send: Send) -> None:
    """It would compress chat in one stream with a hand, and ASGI has no way to say no."""
    if config := getattr(getattr(send, "__self__", None), "config", None):
        config.ws_per_message_deflate = False
