"""Runs the application under uvicorn."""

import asyncio
import gc
import signal
import socket
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI

from app import limits
from app.settings import CannotStart
from app.web.transport import Wire

_BACKLOG = 4096


def serve(app: FastAPI, host: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Returns after SIGTERM or Ctrl-C. `on_ready` is given the port. Raises CannotStart."""

    class TimedWire(Wire):
        send_deadline = app.state.timings.send_deadline

    config = uvicorn.Config(
        app,
        ws=TimedWire,
        ws_max_size=limits.FRAME_BYTES,
        # Compression nearly doubles the CPU of a move and the memory of a room.
        ws_per_message_deflate=False,
        forwarded_allow_ips=app.state.settings.trusted_proxies,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=1,
        lifespan="off",
        server_header=False,
        # Paths hold room codes, so they stay out of the logs.
        access_log=False,
        log_config=None,
        log_level="warning",
    )

    async def run(listener: socket.socket) -> None:
        server = uvicorn.Server(config)
        # Entered here, not by uvicorn, which would turn CannotStart into a traceback.
        async with app.router.lifespan_context(app):
            # uvicorn sends itself the signal again once it has stopped, before writes are drained.
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, server.handle_exit)
            _tune_garbage_collector()
            listener.listen(_BACKLOG)
            on_ready(listener.getsockname()[1])
            await server.serve([listener])

    with (
        _bind(host, port) as listener,
        asyncio.Runner(loop_factory=config.get_loop_factory()) as runner,
    ):
        runner.run(run(listener))


def _bind(host: str, port: int) -> socket.socket:
    """Bound but not listening, so that a proxy tries another node while this one migrates."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise CannotStart(
            f"Cannot listen on {host} port {port}: {error.strerror}. "
            "Choose another with --host or --port."
        ) from None
    return listener


def _tune_garbage_collector() -> None:
    # What is loaded by now lives for good, and a move leaves hardly any cycles behind.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
